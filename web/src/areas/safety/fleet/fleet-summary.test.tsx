import { render } from '@testing-library/react';
import type { WatchedBus } from '#contracts/safety/fleet';
import { FleetSummary } from './fleet-summary';

const today = '2026-07-22';
const moment = { today, now: Date.parse(`${today}T02:30:00Z`), timeZone: 'Asia/Kolkata' };

function busOf(name: string, changes = {}): WatchedBus {
  const run = { date: today, dueAt: `${today}T03:00:00Z`, lateUntil: null, aboard: [{}] };
  return { name, next: null, runs: [{ ...run, ...changes }] } as WatchedBus;
}

const summaryOf = (...buses: WatchedBus[]) =>
  render(<FleetSummary buses={buses} moment={moment} />).container.textContent;

test('a bus with a child left aboard is named, and does not hide one that is overdue', () => {
  const left = busOf('Bus 4', { triedAt: `${today}T02:25:00Z` });
  expect(summaryOf(busOf('Bus 1'), left)).toBe(
    'Child still aboard: Bus 4 On the road: 2 of 2, with 2 aboard.',
  );
  expect(summaryOf(busOf('Bus 1', { dueAt: `${today}T02:00:00Z` }), left)).toMatch(
    /^Child still aboard: Bus 4 2 buses need a look/,
  );
});
