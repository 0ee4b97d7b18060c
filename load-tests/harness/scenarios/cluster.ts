import { addDays } from '#domain/days';
import type { Ladders } from '#domain/safety/ladder';
import { scaled } from '../options.js';
import { count } from '../rig/database.js';
import { ownServers, type Rig, type Scenario } from '../rig/rig.js';
import { seedSchools } from '../seed/schools.js';
import { Calls } from '../traffic/calls.js';
import { planMorning } from '../traffic/morning-plan.js';
import { FEW_CLIENTS, play } from '../traffic/play.js';
import { checkPlayed } from '../verify/checks.js';
import { markToSocket, spread } from '../verify/timings.js';
import { checkApiDrains, checkSharedLimits } from './cluster-probes.js';

/** Steps a few seconds apart, so that the two workers compete for many. */
const QUICK_LADDERS: Partial<Ladders> = {
  missing: [
    { afterSeconds: 0, to: ['guardians', 'teacher', 'office'] },
    { afterSeconds: 2, to: ['guardians'] },
    { afterSeconds: 4, to: ['guardians', 'head'] },
  ],
};

export const cluster: Scenario = {
  isCluster: true,
  async run(rig) {
    const { options, report, db } = rig;
    const [apiUrl, socketUrl] = ownServers(rig).apiUrls;
    const [schools, seconds] = [4 * options.scale, options.seconds ?? 40];
    const today = await seedSchools(db, 2 * Math.ceil(schools), QUICK_LADDERS);
    const planFrom = (firstSchool: number) =>
      planMorning(new Calls(rig.jwtSecret, today), {
        schools,
        firstSchool,
        seconds,
        sockets: scaled(options, 400),
        atOdds: 0.1,
      });

    report.section('Saves through one API process, and sockets on the other');
    await checkSharedLimits(rig);
    const apart = await play(rig, planFrom(0), { apiUrl, socketUrl, clients: FEW_CLIENTS });
    const heard = markToSocket(apart);
    const reached = heard.length > 0 && heard.every(Number.isFinite);
    report.check("Each issue reached its parent's socket", reached, spread(heard));
    const laterSteps = await count(
      db,
      'delivery d join issue i on i.id = d.issue_id where d.due_at > i.kind_since',
    );
    report.check('The ladders were climbed', laterSteps > 0, `${laterSteps} mails of later steps`);
    await checkPlayed(rig, apart, today);

    report.section('Through nginx, while each process in turn is stopped and started');
    const meanwhile = () => restartEach(rig, addDays(today, -1));
    const rolled = await play(rig, planFrom(Math.ceil(schools)), {
      meanwhile,
      clients: FEW_CLIENTS,
    });
    await checkPlayed(rig, rolled, today);
  },
};

async function restartEach(rig: Rig, unmarkedDay: string): Promise<void> {
  const { supervisor, report } = rig;
  const make = new Calls(rig.jwtSecret, unmarkedDay);
  for (const [i, url] of ownServers(rig).apiUrls.entries()) {
    const [api, worker] = [`api-${i + 1}`, `worker-${i + 1}`];
    const [{ code }] = await Promise.all([
      supervisor.halt(worker, 'SIGTERM'),
      checkApiDrains(
        rig,
        api,
        url,
        make.register(i, () => false),
      ),
    ]);
    report.check(`${worker} drains on SIGTERM`, code === 0, `exit code ${String(code)}`);
    await Promise.all([supervisor.resume(api), supervisor.resume(worker)]);
  }
}
