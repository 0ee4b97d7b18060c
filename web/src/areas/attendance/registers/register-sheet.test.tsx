import { jest } from '@jest/globals';
import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { RegisterRow } from '#contracts/attendance/marks';
import { renderInApp } from '#testing/render';
import type { Mark } from '../offline/device';
import { RegisterSheet } from './register-sheet';

const NAMES = ['प्रिया', "Ryan D'Souza", '<b>x</b>'];

function rowOf(name: string, changes: Partial<RegisterRow> = {}): RegisterRow {
  return {
    studentId: name,
    name,
    rollNo: null,
    schoolStatus: null,
    parentStatus: null,
    mismatch: false,
    leaveNote: null,
    locked: false,
    ...changes,
  };
}

function open(items = NAMES.map((name) => rowOf(name))) {
  const classId = expect.getState().currentTestName ?? '';
  const onSave = jest.fn<(marks: Mark[]) => Promise<void>>().mockResolvedValue();
  const sheet = (rows: RegisterRow[]) => (
    <RegisterSheet
      classId={classId}
      title="5th-A"
      date="2026-07-22"
      today="2026-07-22"
      register={{ items: rows, closure: null, workingDay: true, canCorrect: true }}
      onSave={onSave}
    />
  );
  const { rerender, unmount } = renderInApp(sheet(items));
  return { onSave, unmount, refetched: (rows: RegisterRow[]) => rerender(sheet(rows)) };
}

const lines = () =>
  within(screen.getByRole('list', { name: 'Register of 5th-A' }))
    .getAllByRole('listitem')
    .map((line) => line.textContent);
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

test('tapping one pupil twice quickly changes no other pupil, and moves no row', async () => {
  open();
  const before = lines();
  expect(before).toEqual(['प्रियाPresent', "Ryan D'SouzaPresent", '<b>x</b>Present']);
  await userEvent.dblClick(screen.getByText("Ryan D'Souza"));
  expect(lines()).toEqual(before);
  await userEvent.click(screen.getByText("Ryan D'Souza"));
  expect(lines()).toEqual(['प्रियाPresent', "Ryan D'SouzaAbsent", '<b>x</b>Present']);
});

test('a refetch keeps the taps and the order, and puts a newcomer last', async () => {
  const { refetched } = open();
  await userEvent.click(screen.getByText('प्रिया'));
  refetched([
    rowOf('Asha'),
    rowOf('<b>x</b>'),
    rowOf("Ryan D'Souza"),
    rowOf('प्रिया', { parentStatus: 'present' }),
  ]);
  expect(lines()).toEqual([
    'प्रियाMismatch · Parent: presentAbsent',
    "Ryan D'SouzaPresent",
    '<b>x</b>Present',
    'AshaPresent',
  ]);
});

test('a leave note that arrives turns an untapped pupil absent, and never overrules a tap', async () => {
  const { refetched } = open();
  await userEvent.dblClick(screen.getByText('प्रिया'));
  const leaveNote = {
    id: 'n',
    from: '2026-07-22',
    to: '2026-07-23',
    reason: 'Fever',
    accepted: false,
  };
  refetched(NAMES.map((name) => rowOf(name, { leaveNote, parentStatus: 'absent' })));
  expect(lines().slice(0, 2)).toEqual([
    'प्रियाMismatch · Parent: leave notePresent',
    "Ryan D'SouzaParent: leave noteAbsent",
  ]);
  await press("Other statuses for Ryan D'Souza");
  expect(screen.getByRole('region', { name: 'Leave note' })).toHaveTextContent(
    /Fever.*Accept as leave/,
  );
});

test('a note does not start a pupil absent whom another guardian has marked present', () => {
  const leaveNote = { id: 'n', from: '2026-07-22', to: '2026-07-22', reason: 'Fever' };
  open([rowOf('Asha', { leaveNote, parentStatus: 'present' })]);
  expect(lines()[0]).toMatch(/^AshaParent: presentPresentFever/);
});

test('taps survive a visit to another screen', async () => {
  const { unmount } = open();
  await userEvent.click(screen.getByText('प्रिया'));
  unmount();
  open();
  expect(lines()[0]).toBe('प्रियाAbsent');
});

test('absentees are confirmed by name, and the whole class is saved once', async () => {
  const { onSave } = open();
  await userEvent.click(screen.getByText('प्रिया'));
  await press("Other statuses for Ryan D'Souza");
  await press('Late');
  await press('Save register');
  expect(screen.getByRole('dialog', { name: 'Confirm 1 absentee' })).toHaveTextContent('प्रिया');
  expect(onSave).not.toHaveBeenCalled();
  await press('Confirm and save');
  expect(onSave.mock.calls).toEqual([
    [
      [
        { studentId: 'प्रिया', status: 'absent' },
        { studentId: "Ryan D'Souza", status: 'late' },
        { studentId: '<b>x</b>', status: 'present' },
      ],
    ],
  ]);
});

test('a pupil who is still on her way is named before she is saved present', async () => {
  open([
    rowOf('Asha', { approach: { kind: 'on-the-way', time: null, bus: 'Bus 4' } }),
    rowOf('Ravi', { approach: { kind: 'gate', time: '07:52', bus: null } }),
  ]);
  await press('Save register');
  expect(screen.getByRole('dialog')).toHaveTextContent(
    /AshaOn their way on Bus 4Present1 other pupil present/,
  );
});

test('an absence is still sent when a colleague has meanwhile saved everyone as present', async () => {
  const { onSave, refetched } = open();
  await userEvent.click(screen.getByText('प्रिया'));
  refetched(NAMES.map((name) => rowOf(name, { schoolStatus: 'present', locked: true })));
  await press('Save register');
  await press('Confirm and save');
  expect(onSave).toHaveBeenCalledWith([{ studentId: 'प्रिया', status: 'absent' }]);
});

test('a register says by name whose search it would end', async () => {
  const missing = { missing: true, parentStatus: 'present' } as const;
  const { onSave } = open([
    rowOf('Asha', missing),
    rowOf('Bela', { ...missing, schoolStatus: 'absent' }),
    rowOf('Chand'),
  ]);
  await press('Save register');
  expect(screen.getByRole('alert')).toHaveTextContent(/^This ends the search for AshaAn all-clear/);
  await press('Save, and end the search');
  expect(onSave.mock.calls[0][0].filter(({ endsSearch }) => endsSearch)).toEqual([
    { studentId: 'Asha', status: 'present', endsSearch: true },
  ]);
});

test('a failed save says so, and keeps the taps', async () => {
  const { onSave } = open();
  onSave.mockRejectedValue(new Error('No signal.'));
  await userEvent.click(screen.getByText('प्रिया'));
  await press('Save register');
  await press('Confirm and save');
  expect(await screen.findByRole('alert')).toHaveTextContent('Failed to save attendance record');
  await press('Go back');
  expect(lines()[0]).toBe('प्रियाAbsent');
});
