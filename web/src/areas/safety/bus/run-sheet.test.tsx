import { jest } from '@jest/globals';
import { act, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { renderInApp } from '#testing/render';
import { busNow } from './bus-now';
import { linesOf } from './lines';
import { SETTLE_MS } from './steady';

// The camera is stood in for by a button for each card.
const CARDS = {
  Asha: 'HZ00000000000A',
  Ravi: 'HZ00000000000B',
  Uma: 'HZ00000000000C',
  old: 'HZ00000000000D',
};
jest.unstable_mockModule('../../../components/scanner/scanner', () => ({
  Scanner: ({ onScan }) =>
    Object.entries(CARDS).map(([name, card]) => (
      <button key={card} aria-label={`Card of ${name}`} onClick={() => onScan(card)} />
    )),
}));
jest.unstable_mockModule('../report/directory', () => ({
  useDirectory: () => ({ data: {} }),
  pupilsOf: () => [
    { id: 'Asha', name: 'Asha', card: CARDS.old },
    { id: 'Uma', name: 'Uma', card: CARDS.Uma },
  ],
}));
const { RunSheet } = await import('./run-sheet');

const TODAY = '2026-07-22';
const MOTHER = { id: 'mother', name: 'Meena', standing: 'guardian', photoId: null };
const BARRED = { id: 'father', name: 'Vikram', standing: 'barred', photoId: null };

function rider(name: string, changes = {}) {
  return {
    ...{ studentId: name, name, className: '5th-A', shiftId: null, away: null, leave: [] },
    rides: ['to-school', 'home'].map((direction) => ({ direction, stopId: 'temple' })),
    custody: { photoId: null, wayHome: 'bus', askOffice: false, adults: [MOTHER, BARRED] },
    ...{ isSought: false, sightings: [], card: CARDS[name] },
    ...changes,
  };
}

const runOf = (direction: string) => ({
  id: 'run',
  direction,
  shiftId: null,
  by: 'Sunita',
  startedAt: TODAY,
});
const boarded = { id: 'on', kind: 'boarded', runId: 'run', at: `${TODAY}T02:00:00Z` };

const listOf = (direction: string, pupils) => ({
  ...{ id: 'bus', name: 'Bus 4', usualMinutes: 90, shifts: [], delays: [], pupils },
  ...{ stops: [{ id: 'temple', name: 'Temple' }], runs: [runOf(direction)] },
});

function entryOf({ studentId, name }, answers, savedAt = 0) {
  const at = `${TODAY}T01:00:00Z`;
  const sightings = answers.map((each, i) => ({ ...each, studentId, at, id: `${savedAt} ${i}` }));
  return { savedAt, bus: { id: 'bus' }, neverTried: true, names: { [studentId]: name }, sightings };
}

const settle = () => act(() => jest.advanceTimersByTime(SETTLE_MS));
const user = userEvent.setup({ advanceTimers: (ms) => jest.advanceTimersByTime(ms) });
beforeEach(() => {
  jest.useFakeTimers();
  localStorage.clear();
  window.scrollTo = () => undefined;
});
afterEach(() => jest.useRealTimers());

/** The screen over a queue that is never sent. */
function open(direction: string, pupils) {
  const acts = { undo: jest.fn(), tryToEnd: jest.fn(), end: jest.fn(), start: jest.fn() };
  const ticks: string[] = [];
  function Screen() {
    const [entries, setEntries] = useState([]);
    const bus = busNow(listOf(direction, pupils), { date: TODAY, today: TODAY, entries });
    function tick(pupil, ...answers) {
      for (const { kind, to, byName } of answers)
        ticks.push([pupil.name, kind, to, byName && 'by name'].filter(Boolean).join(' '));
      setEntries([...entries, entryOf(pupil, answers, entries.length)]);
    }
    return (
      <RunSheet
        {...{ bus, run: bus.runs[0], acts: { ...acts, tick } }}
        school={{ phone: '9800000000', timeZone: 'Asia/Kolkata' }}
        sending={{ waiting: [], note: '' }}
      />
    );
  }
  renderInApp(<Screen />);
  settle();
  return { acts, ticks };
}

async function press(...names: (string | RegExp)[]) {
  for (const name of names) {
    await user.click(screen.getByRole('button', { name }));
    settle();
  }
}

test('a double tap ticks a child on once, a later tap offers to undo it, and getting off is apart', async () => {
  const { ticks, acts } = open('to-school', [rider('Asha'), rider('Ravi')]);
  await user.dblClick(screen.getByText('Asha'));
  expect(ticks).toEqual(['Asha boarded']);
  expect(screen.queryByRole('dialog')).toBeNull();
  settle();
  await press(/^Asha/, 'Undo: ticked by mistake');
  expect(acts.undo).toHaveBeenCalledWith(['0 0']);
  await press('Reached school', /^Asha/);
  expect(ticks).toEqual(['Asha boarded', 'Asha seen']);
});

test('the tap that follows a sheet as it opens or closes presses nothing', async () => {
  open('to-school', [rider('Asha'), rider('Ravi')]);
  await user.click(screen.getByRole('button', { name: 'Other answers for Asha' }));
  await expect(press('Not at the stop')).rejects.toThrow(/pointer-events/);
  settle();
  await user.click(screen.getByRole('button', { name: 'Not at the stop' }));
  await expect(press(/^Ravi/)).rejects.toThrow(/pointer-events/);
});

test('a run does not end with a child aboard, and then only after the walk to the back', async () => {
  const { acts } = open('to-school', [rider('Asha', { sightings: [boarded] })]);
  await press('Reached school', 'End the run');
  expect(screen.getByRole('dialog', { name: '1 child is still on the bus' })).toHaveTextContent(
    'Asha',
  );
  expect(acts.tryToEnd).toHaveBeenCalledWith('run');
  await press(/^Asha/, 'Got off at school');
  expect(acts.end).not.toHaveBeenCalled();
  await press(/^I have walked to the back/);
  expect(acts.end).toHaveBeenCalledWith('run');
});

test('the bus leaves school only when each expected rider has an answer', async () => {
  const pupils = [rider('Asha'), rider('Ravi'), rider('Tara'), rider('Uma', { away: 'on-leave' })];
  const { ticks } = open('home', pupils);
  await press(/^Asha/, 'Getting off');
  const rest = screen.getByRole('dialog', { name: '2 children are not on the bus' });
  expect(within(rest).queryByRole('button', { name: 'Leave school' })).toBeNull();
  await press(/^Ravi/, 'Stays at school', /^Tara/, 'Not seen', 'Leave school');
  expect(ticks).toEqual(['Asha boarded', 'Ravi seen by name', 'Tara not-seen by name']);
  expect(screen.getByRole('button', { name: /^Tara/ })).toHaveTextContent('Nobody has been told');
});

test('a child is handed over only to a permitted adult, and a taking by a barred one is kept', async () => {
  const { ticks } = open(
    'home',
    ['Asha', 'Ravi'].map((name) => rider(name, { sightings: [boarded] })),
  );
  await press('Leave school', /^Asha/);
  expect(screen.getByText('Never hand over to').parentElement).toHaveTextContent('Vikram');
  await user.click(screen.getByRole('radio'));
  await press('Hand over to Meena', /^Ravi/, 'Record that Vikram has taken Ravi');
  await press('Record it, and open a search');
  expect(ticks).toEqual(['Asha released mother by name', 'Ravi released father by name']);
});

test('no plain tap ends a search', async () => {
  const { ticks } = open('to-school', [rider('Asha', { isSought: true })]);
  await press(/^Asha/);
  expect(ticks).toEqual([]);
  await press('Yes, Asha is on the bus');
  expect(ticks).toEqual(['Asha seen by name', 'Asha boarded']);
  expect(screen.getByRole('button', { name: /^Asha/ })).toHaveTextContent('5th-AOn the bus');
});

test('a card ticks a child on once, a replaced one nobody, and none ends a search', async () => {
  const { ticks } = open('to-school', [rider('Asha'), rider('Ravi', { isSought: true })]);
  await press('Scan', 'Card of old');
  expect(screen.getByText(/This card is not known/)).toBeVisible();
  await press('Card of Asha', 'Card of Asha', 'Card of Uma', 'Card of Ravi');
  expect(ticks).toEqual(['Asha boarded', 'Uma boarded', 'Ravi boarded']);
  expect(screen.getByRole('dialog', { name: 'Ravi' })).toHaveTextContent('being searched for');
});

test("a colleague's run is taken over with its children aboard", async () => {
  const { acts } = open('home', [rider('Asha', { sightings: [boarded] })]);
  await press('Take over');
  expect(acts.start).toHaveBeenCalledWith(expect.objectContaining({ id: 'run' }));
  const step = { route: 'POST /buses/:id/runs', body: { id: 'new', direction: 'home' } };
  const entries = [{ savedAt: 0, userName: 'Geeta', bus: { id: 'bus', runId: 'run' }, step }];
  const list = listOf('home', [rider('Asha', { sightings: [boarded] })]);
  const bus = busNow(list, { date: TODAY, today: TODAY, entries });
  expect(bus.runs).toMatchObject([{ id: 'run', by: 'Geeta' }]);
  expect(linesOf(bus, bus.runs[0])).toMatchObject([{ standing: 'aboard' }]);
});

test("yesterday's list starts afresh with today's leave, and takes a child added on the spot", () => {
  const list = listOf('to-school', [
    rider('Asha', { sightings: [boarded], away: 'gone-home' }),
    rider('Ravi', { leave: [{ from: TODAY, to: TODAY }] }),
  ]);
  const tick = { kind: 'boarded', runId: 'run' };
  const entries = [entryOf({ studentId: 'new', name: 'Tara' }, [tick])];
  const bus = busNow(list, { date: '2026-07-21', today: TODAY, entries });
  expect(bus.runs).toEqual([]);
  const lines = linesOf(bus, runOf('to-school'));
  expect(lines.map(({ pupil, standing }) => `${pupil.name} ${standing}`)).toEqual([
    'Asha waiting',
    'Ravi on-leave',
    'Tara aboard',
  ]);
});
