import { setTimeout as pause } from 'node:timers/promises';
import { scaled } from '../options.js';
import { ownServers, type Rig, type Scenario } from '../rig/rig.js';
import { idOf } from '../seed/people.js';
import { seedSchools } from '../seed/schools.js';
import { Calls } from '../traffic/calls.js';
import { Giant } from '../traffic/giant.js';
import { planMorning } from '../traffic/morning-plan.js';
import { play, type Played } from '../traffic/play.js';
import { acknowledged, checkNoErrors, checkStored } from '../verify/checks.js';
import { checkChanges, checkGiant, reportPaging, reportReads } from '../verify/giant.js';
import { queuesEmpty } from '../verify/queues.js';
import { markToMail, markToSocket, percentile, replyTimes, spread } from '../verify/timings.js';
import { within } from '../wait.js';

const GIANT_CLASSES = 375;
const MAIL_MS = 5000;
const MOST_RATIO = 2;
const DRAIN_SECONDS = 900;

type Trouble = (giant: Giant, isOver: () => boolean) => Promise<void>;

const again =
  (work: Trouble): Trouble =>
  async (giant, isOver) => {
    while (!isOver()) await work(giant, isOver);
  };

const TROUBLES: Record<string, Trouble> = {
  'pages through its roster in ten tabs': again((giant, isOver) => giant.reloadRoster(isOver)),
  'sends twenty imports at once': again((giant) => giant.import()),
  'exports its roster and all its data': again((giant) => giant.export()),
  'goes wholly missing': async (giant, isOver) => {
    await giant.goMissing();
    while (!isOver()) await Promise.all([giant.confirmHolds(), pause(500)]);
  },
};

type Times = Record<
  'Saves' | "Alerts, to the parent's socket" | 'Alerts, to the mail server',
  number[]
>;

/** One very large school does its worst, one thing after another, beside an ordinary school's morning. */
export const neighbours: Scenario = {
  async run(rig) {
    const { db, options, report } = rig;
    const { sink } = ownServers(rig);
    // A day has one morning, so each round has a school of its own. The first only warms up.
    const giantNo = Object.keys(TROUBLES).length + 2;
    const classes = scaled(options, GIANT_CLASSES);
    const today = await seedSchools(db, giantNo + 1, {}, classes);
    const giant = new Giant(rig, giantNo, classes, today);
    const rounds: Played[] = [];
    const takeRegisters = async (): Promise<Times> => {
      const played = await playSchool(rig, today, rounds.length);
      rounds.push(played);
      checkNoErrors(rig, played.journal.replies, played.plan.calls.length);
      return {
        Saves: replyTimes(played, 'PUT'),
        "Alerts, to the parent's socket": markToSocket(played),
        'Alerts, to the mail server': await markToMail(rig, played),
      };
    };

    report.section(`A school of ${giant.pupils.length.toLocaleString('en')}, alone`);
    await reportPaging(rig, giant);
    sink.delayMs = MAIL_MS;
    report.section('A school of 1,200 warms up');
    await takeRegisters();
    report.section('A school of 1,200, alone');
    const usual = await takeRegisters();
    for (const [name, ms] of Object.entries(usual)) report.figure(name, spread(ms));

    for (const [name, trouble] of Object.entries(TROUBLES)) {
      report.section(`A school of 1,200, while the large one ${name}`);
      let isOver = false;
      const [times] = await Promise.all([
        takeRegisters().finally(() => (isOver = true)),
        trouble(giant, () => isOver),
      ]);
      compare(rig, usual, times);
    }

    report.section('The large school, once mail is quick again');
    sink.delayMs = 0;
    await within(DRAIN_SECONDS, async () => {
      await giant.confirmHolds();
      return queuesEmpty(db, { seconds: 2, everyMs: 1000 });
    });
    await giant.confirmHolds();
    await checkStored(rig, rounds.flatMap(acknowledged), today);
    await reportReads(rig, giant);
    await checkGiant(rig, giant);
    await checkChanges(rig, giant);
  },
};

function playSchool(rig: Rig, today: string, schoolNo: number): Promise<Played> {
  const plan = planMorning(new Calls(rig.jwtSecret, today), {
    schools: 1,
    firstSchool: schoolNo,
    seconds: rig.options.seconds ?? 30,
    sockets: 50,
    atOdds: 0.035,
  });
  return play(rig, plan, { schoolId: idOf('school', schoolNo) });
}

function compare({ report }: Rig, usual: Times, times: Times): void {
  for (const name of Object.keys(usual) as (keyof Times)[]) {
    report.figure(name, spread(times[name]));
    for (const p of [50, 95]) {
      const ratio = percentile(times[name], p) / percentile(usual[name], p);
      report.target(
        `  p${p} at most ${MOST_RATIO} × the usual`,
        ratio <= MOST_RATIO,
        `${ratio.toFixed(2)} ×`,
      );
    }
  }
}
