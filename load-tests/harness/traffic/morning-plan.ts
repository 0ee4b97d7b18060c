import { CLASSES_A_SCHOOL, idOf, PUPILS_A_CLASS, range } from '../seed/people.js';
import type { Calls, Plan, PlannedCall } from './calls.js';
import { Dice } from './dice.js';

const ABSENT = 0.06;
const PARENTS_WHO_MARK = 0.5;
const OFFICE_READS_EVERY_MS = 10_000;

export interface Morning {
  /** A fraction is that share of a school's classes. */
  schools: number;
  firstSchool?: number;
  seconds: number;
  sockets: number;
  /** The share of the parents' marks that disagree with the register. */
  atOdds?: number;
}

/** Every register, and half of the parents' marks, each at a random moment. */
export function planMorning(make: Calls, morning: Morning): Plan {
  const { firstSchool = 0, seconds, sockets, atOdds = 0.01 } = morning;
  const dice = new Dice();
  const schools = range(Math.ceil(morning.schools), firstSchool);
  const classes = range(
    Math.ceil(morning.schools * CLASSES_A_SCHOOL),
    firstSchool * CLASSES_A_SCHOOL,
  );
  const pupils = classes.flatMap((classNo) => range(PUPILS_A_CLASS, classNo * PUPILS_A_CLASS));
  const share = (part: number) => dice.shuffle(pupils).slice(0, Math.round(pupils.length * part));
  const absent = new Set(share(ABSENT));
  const marking = share(PARENTS_WHO_MARK);

  // Half of the disagreements are missing children, who cost the most.
  const half = Math.max(1, Math.round((marking.length * atOdds) / 2));
  const odd = new Set([
    ...marking.filter((pupil) => absent.has(pupil)).slice(0, half),
    ...marking.filter((pupil) => !absent.has(pupil)).slice(0, half),
  ]);
  const staff = [
    ...schools.map((school) => make.listener('office', school)),
    ...dice.shuffle(classes).map((classNo) => make.listener('teacher', classNo)),
  ].slice(0, Math.ceil(sockets / 5));
  const listening = [...new Set([...odd, ...dice.shuffle(pupils)])].slice(
    0,
    sockets - staff.length,
  );

  const calls: PlannedCall[] = [];
  const add = (untimed: Omit<PlannedCall, 'at'>[], at = dice.next() * seconds * 1000): number => {
    calls.push(...untimed.map((call) => ({ ...call, at: Math.round(at) })));
    return at;
  };
  for (const classNo of classes) {
    const savedAt = add([make.register(classNo, (pupil) => absent.has(pupil))]);
    add([make.registerRead(classNo)], savedAt * dice.next());
  }
  for (const pupil of marking) add([make.parentMark(pupil, absent.has(pupil) !== odd.has(pupil))]);
  for (const pupil of listening) add([...make.parentDashboard(pupil), make.whereabouts(pupil)]);
  for (const school of schools) {
    const every = Math.min(OFFICE_READS_EVERY_MS, seconds * 1000);
    for (let at = dice.next() * every; at < seconds * 1000; at += every) {
      add([...make.officeDashboard(school), make.picture(school)], at);
    }
  }

  return {
    seconds,
    calls: calls.sort((a, b) => a.at - b.at),
    listeners: [...staff, ...listening.map((pupil) => make.listener('parent', pupil))],
    atOdds: new Map(
      [...odd].map((pupil) => [idOf('pupil', pupil), absent.has(pupil) ? 'missing' : 'mismatch']),
    ),
  };
}
