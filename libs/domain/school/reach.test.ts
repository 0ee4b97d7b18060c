import { numberFamilies } from './families.js';
import { bestAttempt, countStandings, progressOf, reasonsOf } from './reach.js';

describe('families', () => {
  const numbers = (pupils: Record<string, string[]>) =>
    Object.fromEntries(
      numberFamilies(
        Object.keys(pupils),
        Object.entries(pupils).map(([studentId, keys]) => ({ studentId, keys: [...keys, null] })),
      ),
    );

  test('are joined by any shared guardian, also through a half-sibling, and never by a blank', () => {
    expect(
      numbers({ a: ['mother'], d: [], b: ['father'], c: ['mother', 'father'], e: [] }),
    ).toEqual({ a: 1, b: 1, c: 1, d: 2, e: 3 });
  });

  test('a number that nine pupils share joins none of them', () => {
    const hostel = (count: number) =>
      Object.fromEntries(Array.from({ length: count }, (_, n) => [`pupil ${n}`, ['warden']]));
    expect([8, 9].map((count) => new Set(Object.values(numbers(hostel(count)))).size)).toEqual([
      1, 9,
    ]);
  });

  test('each counts by the child for whom least is known', () => {
    const pupils = [
      { family: 1, standing: 'answered' },
      { family: 1, standing: 'left' },
      { family: 2, standing: 'delivered' },
    ];
    expect(countStandings(pupils)).toMatchObject({ answered: 0, delivered: 1, left: 1 });
  });
});

const tried = (channel, state, more = {}) => ({
  channel,
  state,
  failures: 0,
  isOurFault: false,
  ...more,
});
const usual = {
  hasRoute: true,
  hasAddress: true,
  hasMobile: true,
  hasPhone: true,
  hasPaidChannel: true,
};
const nowhere = { hasRoute: false, hasAddress: false };

test.each([
  [
    { attempts: [tried('paid', 'delivered'), tried('paid', 'failed')] },
    'delivered',
    ['number-refused'],
  ],
  [{ attempts: [tried('mail', 'sent'), tried('paid', 'queued')] }, 'waiting', []],
  [{ attempts: [tried('mail', 'sent'), tried('paid', 'failed')] }, 'left', ['number-refused']],
  [{ attempts: [tried('mail', 'sent'), tried('paid', 'capped')] }, 'left', ['capped']],
  [
    { attempts: [tried('paid', 'overdue')], lacksOptIn: true },
    'left',
    ['not-delivered', 'no-opt-in'],
  ],
  [{ attempts: [tried('paid', 'queued', { failures: 3 })] }, 'left', ['provider-failing']],
  [{ attempts: [tried('mail', 'sent')], hasPaidChannel: false }, 'sent', ['no-paid-channel']],
  [{ attempts: [tried('mail', 'failed')], hasMobile: false }, 'left', ['mail-refused', 'landline']],
  [{ isDue: true }, 'waiting', []],
  [{}, 'left', ['not-sent']],
  [{ hasRoute: false }, 'left', ['turned-off']],
  [{ ...nowhere, lacksOptIn: true }, 'left', ['no-opt-in']],
  [{ ...nowhere, hasMobile: false, isDue: true }, 'left', ['landline']],
  [{ ...nowhere, hasMobile: false, hasPhone: false }, 'left', ['no-contact']],
  [{ hasLeft: true, isDue: true }, 'left', ['left-school']],
])('%j is %s: %j', (facts, standing, reasons) => {
  const prospects = { ...usual, attempts: [], ...facts };
  expect([progressOf(prospects), reasonsOf(prospects)]).toEqual([standing, reasons]);
});

test('a reminder that fails does not undo a delivery', () => {
  expect(bestAttempt([tried('paid', 'delivered'), tried('paid', 'capped')]).state).toBe(
    'delivered',
  );
});
