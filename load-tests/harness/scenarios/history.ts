import { scaled } from '../options.js';
import { count } from '../rig/database.js';
import type { Rig, Scenario } from '../rig/rig.js';
import { seedHistory } from '../seed/history.js';
import { CLASSES_A_SCHOOL, PUPILS_A_SCHOOL, range } from '../seed/people.js';
import { seedSchools } from '../seed/schools.js';
import { Calls, type Plan } from '../traffic/calls.js';
import { Dice } from '../traffic/dice.js';
import { play } from '../traffic/play.js';
import { checkPlayed } from '../verify/checks.js';
import { percentile, replyTimes, spread } from '../verify/timings.js';

const MOST_SLOWDOWN = 1.3;
const PARENTS_A_REGISTER = 3;

export const history: Scenario = {
  async run(rig) {
    const few = scaled(rig.options, 10);
    const registers = Math.min(few * CLASSES_A_SCHOOL, 5 * scaled(rig.options, 60));
    const small = await measure(rig, few, registers);
    const large = await measure(rig, Math.max(few + 1, scaled(rig.options, 100)), registers);
    rig.report.section('The larger against the smaller');
    for (const kind of ['reads', 'saves'] as const) {
      const ratio = large[kind] / small[kind];
      rig.report.target(
        `p95 of ${kind} at most ${MOST_SLOWDOWN} ×`,
        ratio <= MOST_SLOWDOWN,
        `${large[kind]} against ${small[kind]} ms: ${ratio.toFixed(2)} ×`,
      );
    }
  },
};

/** The p95 of the same amount of work, spread over all of that many schools. */
async function measure(
  rig: Rig,
  schools: number,
  registers: number,
): Promise<Record<'reads' | 'saves', number>> {
  const seconds = rig.options.seconds ?? 60;
  const today = await seedSchools(rig.db, schools);
  await seedHistory(rig.db, today);
  rig.report.section(`A year of ${schools} schools: ${await count(rig.db, 'mark')} marks`);

  const [make, dice] = [new Calls(rig.jwtSecret, today), new Dice()];
  const classes = dice.shuffle(range(schools * CLASSES_A_SCHOOL));
  const planFor = (classNos: number[], length: number): Plan => {
    const anyOf = (n: number) => Math.floor(dice.next() * n);
    const calls = classNos
      .flatMap((classNo) => [
        make.register(classNo, () => dice.next() < 0.06),
        make.registerRead(classNo),
        ...make.officeDashboard(anyOf(schools)),
        ...range(PARENTS_A_REGISTER).flatMap(() =>
          make.parentDashboard(anyOf(schools * PUPILS_A_SCHOOL)),
        ),
      ])
      .map((call) => ({ ...call, at: anyOf(length * 1000) }))
      .sort((a, b) => a.at - b.at);
    return { seconds: length, calls, listeners: [], atOdds: new Map() };
  };
  // The first fifth is not counted: cold code would flatter the set that comes second.
  const warmUp = registers / 5;
  await play(rig, planFor(classes.slice(0, warmUp), seconds / 5));
  const played = await play(rig, planFor(classes.slice(warmUp, registers), seconds * 0.8));

  await checkPlayed(rig, played, today);
  const [reads, saves] = [replyTimes(played, 'GET'), replyTimes(played, 'PUT')];
  rig.report.figure('A dashboard read', spread(reads));
  rig.report.figure('A register save', spread(saves));
  return { reads: percentile(reads, 95), saves: percentile(saves, 95) };
}
