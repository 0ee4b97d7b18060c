import { scaled } from '../options.js';
import type { Scenario } from '../rig/rig.js';
import { seedSchools } from '../seed/schools.js';
import { Calls } from '../traffic/calls.js';
import { planMorning } from '../traffic/morning-plan.js';
import { play } from '../traffic/play.js';
import { checkPlayed } from '../verify/checks.js';
import { replyTimes, spread } from '../verify/timings.js';

export const reconnect: Scenario = {
  isCluster: true,
  async run(rig) {
    const { options, report, supervisor } = rig;
    // A fifth of the morning's schools in a fifth of its time, so saves come at the same rate.
    // Every listening parent still opens the Overview once, which makes far more reads a second.
    const [schools, sockets] = [20 * options.scale, scaled(options, 5000)];
    const seconds = options.seconds ?? 60;
    const today = await seedSchools(rig.db, Math.ceil(schools));
    const plan = planMorning(new Calls(rig.jwtSecret, today), { schools, sockets, seconds });
    report.section(`${sockets} sockets lose their API process`);

    let killedAt = NaN;
    const played = await play(rig, plan, {
      async meanwhile() {
        killedAt = Date.now();
        await supervisor.halt('api-1', 'SIGKILL');
      },
    });

    const lost = played.journal.sockets.filter(({ losses }) => losses > 0);
    const late = played.journal.sockets.filter(
      ({ losses, upAt = Infinity }) => losses === 0 && upAt > killedAt,
    );
    report.check(
      'All were lost at once',
      lost.length === sockets,
      `${lost.length} of ${sockets}; ${late.length} had yet to open`,
    );
    await checkPlayed(rig, played, today);
    report.figure('Until a socket was back', spread(lost.map(({ upAt = NaN }) => upAt - killedAt)));
    report.figure('A save', spread(replyTimes(played, 'PUT')));
  },
};
