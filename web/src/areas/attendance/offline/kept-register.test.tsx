import { registerOn } from './kept-register';

test("leave booked for Friday shows on Friday's register, from a list kept on Wednesday", () => {
  const note = { id: 'n', from: '2026-07-24', to: '2026-07-24', reason: 'Away', accepted: true };
  const items = [{ studentId: 'a', leaveNote: null, comingNotes: [note] }];
  const kept = { date: '2026-07-22', value: { items } };
  const week = { days: [1, 2, 3, 4, 5, 6], offs: [] };
  const notes = ['23', '24', '25'].map(
    (day) => registerOn(kept, `2026-07-${day}`, week).items[0].leaveNote,
  );
  expect(notes).toEqual([null, note, null]);
});
