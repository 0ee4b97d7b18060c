import { DAY } from './agenda.js';
import type { Dice } from './dice.js';
import type { Trouble } from './phone.js';

// The ways in which a child is really lost, and when the manual says that her alarm goes. This
// imports none of the product's rules.

const HOLD = 5;

/** Staff at once, and the family that many minutes later. */
const alarm = (staff: number, hold = 0) => ({ staff, family: staff + hold });
const onArrival = (hold: number) => (child) => alarm(child.evidence.sentAt, hold);

/** She came by bus or gate, and her teacher saved her absent, before or after. */
function afterComing({ evidence, register }) {
  const known = Math.max(evidence.sentAt, register.sentAt);
  return alarm(evidence.at <= register.at ? known : known + 15, HOLD);
}

function afterAttempt({ evidence }) {
  return alarm(Math.max(evidence.at + 15, evidence.sentAt + 1));
}

export const LOSSES = {
  'never arrives': {
    marks: true,
    // While latecomers are still tapping in, her family waits for her too.
    due: ({ register: { sentAt }, room }) =>
      alarm(sentAt, (sentAt % DAY) - room.shift.bell < 15 ? HOLD : 0),
  },
  'never arrives, and no register is taken': { marks: true, due: onArrival(HOLD) },
  'is not at her stop': {
    ...{ marks: true, run: 'morning' },
    due: ({ evidence }) => alarm(evidence.sentAt + 10),
  },
  'is not on the late bus': {
    ...{ marks: true, run: 'morning' },
    due: ({ evidence, register }) => alarm(Math.max(evidence.sentAt, register.sentAt)),
  },
  'is left on the morning bus': { run: 'morning', due: afterAttempt },
  'gets off the bus and never reaches class': { run: 'morning', due: afterComing },
  'taps in and never reaches class': { due: afterComing },
  'taps in late and never reaches class': { due: afterComing },
  'is reported missing': { due: onArrival(0) },
  'slips away before the roll': { due: onArrival(HOLD) },
  'walks out of the gate': {
    // Of a tap that arrives so late, only staff are told.
    due: ({ evidence: { at, sentAt } }) => alarm(sentAt, sentAt - at > 10 ? Infinity : HOLD),
  },
  'strays on the trip': { due: onArrival(HOLD) },
  'is not seen at the home bus': { run: 'home', due: onArrival(HOLD) },
  'is never handed over': {
    run: 'home',
    due: ({ evidence }) => alarm(Math.max(evidence.at, evidence.sentAt)),
  },
  'is left on the home bus': { run: 'home', due: afterAttempt },
} satisfies Record<string, { marks?: true; run?: 'morning' | 'home'; due(child): object }>;
export type Loss = keyof typeof LOSSES;

/** A phone that never hands in its run leaves nothing for a rule to go on. */
const handsIn = ({ diesAt, silence }: Trouble) => !diesAt && !(silence?.[1] - silence?.[0] > 60);

/** Loses one child in each way that the day allows, each from a class and a run of her own. */
export function placeLosses(day, dice: Dice) {
  const taken = new Set<unknown>();
  for (const [loss, { marks, run: direction }] of Object.entries(LOSSES)) {
    const runOf = (child) => day.runs.find(({ bus }) => bus === child.bus);
    const fits = (child) => {
      if (child.isAbsent || child.goesOnTrip !== (loss === 'strays on the trip')) return false;
      if ((child.room === day.unregistered) !== loss.endsWith('no register is taken')) return false;
      // The family's mark would raise the alarm by itself, and so prove nothing of the other rule.
      if (Boolean(child.parent) !== Boolean(marks) || taken.has(child.room)) return false;
      if (!direction) return !child.bus;
      const run = runOf(child);
      if (!run || taken.has(run[direction]) || !handsIn(run[direction])) return false;
      return direction === 'home' || run.lateBy > 0 === (loss === 'is not on the late bus');
    };
    // The first day is played alone too, so it has a late bus for certain.
    if (loss === 'is not on the late bus' && day.number === 0) {
      const spare = day.runs.find(({ morning }) => !taken.has(morning) && handsIn(morning));
      spare.lateBy = 30;
    }
    const child = dice.pick(day.children.filter(fits));
    if (!child) continue;
    child.loss = loss;
    if (!child.goesOnTrip) taken.add(child.room);
    if (direction) taken.add(runOf(child)[direction]);
  }
}
