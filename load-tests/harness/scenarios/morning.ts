import { scaled } from '../options.js';
import type { Rig, Scenario } from '../rig/rig.js';
import { CLASSES_A_SCHOOL } from '../seed/people.js';
import { seedSchools } from '../seed/schools.js';
import { Calls } from '../traffic/calls.js';
import { planMorning } from '../traffic/morning-plan.js';
import { play, type Played } from '../traffic/play.js';
import { checkPlayed } from '../verify/checks.js';
import { gapsBetweenEvents } from '../verify/sockets.js';
import {
  lateness,
  markToMail,
  markToSocket,
  percentile,
  replyTimes,
  spread,
} from '../verify/timings.js';

const PACE_MS = 1000;
const MOST_MB = 500;

export const morning: Scenario = {
  async run(rig) {
    const { options, report } = rig;
    const [schools, sockets] = [scaled(options, 3000) / CLASSES_A_SCHOOL, scaled(options, 5000)];
    const seconds = options.seconds ?? 300;
    const today = await seedSchools(rig.db, Math.ceil(schools));
    const plan = planMorning(new Calls(rig.jwtSecret, today), { schools, sockets, seconds });
    report.section(
      `The morning of ${Number(schools.toFixed(2))} schools in ${seconds} s, with ${sockets} sockets`,
    );
    const played = await play(rig, plan);

    await checkPlayed(rig, played, today);
    const lost = played.journal.sockets.filter(({ losses }) => losses > 0).length;
    report.check('No socket was dropped', lost === 0, `${lost} were`);
    await reportTimes(rig, played);
    for (const [name, { peakMb }] of rig.meter.usage) {
      if (!/^(api|worker)/.test(name)) continue;
      report.target(`${name} under ${MOST_MB} MB`, peakMb < MOST_MB, `${Math.round(peakMb)} MB`);
    }
  },
};

async function reportTimes(rig: Rig, played: Played): Promise<void> {
  const { report } = rig;
  report.figure('A save', spread(replyTimes(played, 'PUT')));
  report.figure('A read', spread(replyTimes(played, 'GET')));
  report.figure("Second mark to the parent's mail", spread(await markToMail(rig, played)));
  const late = lateness(played);
  report.target(
    'Requests sent on time: p99 within 1 s',
    percentile(late, 99) <= 1000,
    spread(late),
  );
  const heard = markToSocket(played);
  report.target(
    'Second mark to socket: p95 1 s, p99 2 s',
    percentile(heard, 95) <= PACE_MS && percentile(heard, 99) <= 2 * PACE_MS,
    spread(heard),
  );
  const gaps = gapsBetweenEvents(played.journal);
  const close = gaps.filter((gap) => gap < PACE_MS).length;
  report.target(
    'No socket gets two events in a second',
    close === 0,
    `${close} of ${gaps.length} gaps were shorter; the least was ${Math.floor(percentile(gaps, 0))} ms`,
  );
}
