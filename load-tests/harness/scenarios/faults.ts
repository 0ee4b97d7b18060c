import { LaunchError } from '../../../cli/launcher/bootstrap/console.js';
import { FAULTS } from '../faults/catalogue.js';
import { scaled } from '../options.js';
import type { Scenario } from '../rig/rig.js';
import { seedSchools } from '../seed/schools.js';
import { Calls } from '../traffic/calls.js';
import { planMorning } from '../traffic/morning-plan.js';
import { FEW_CLIENTS, play } from '../traffic/play.js';
import { checkPlayed } from '../verify/checks.js';

/** The same API and worker processes meet one fault after another, each in schools of its own. */
export const faults: Scenario = {
  isCluster: true,
  async run(rig) {
    const { options, report } = rig;
    const chosen = FAULTS.filter(({ name }) => name === (options.only ?? name));
    if (chosen.length === 0) {
      throw new LaunchError(`--only takes one of: ${FAULTS.map(({ name }) => name).join(', ')}.`);
    }
    const [schools, seconds] = [3 * options.scale, options.seconds ?? 30];
    const today = await seedSchools(rig.db, chosen.length * Math.ceil(schools));

    for (const [i, { title, inflict, check, mailMayRepeat, tries }] of chosen.entries()) {
      report.section(title);
      const plan = planMorning(new Calls(rig.jwtSecret, today), {
        schools,
        firstSchool: i * Math.ceil(schools),
        seconds,
        sockets: scaled(options, 300),
        atOdds: 0.1,
      });
      let outage = { from: NaN, to: NaN };
      const played = await play(rig, plan, {
        tries,
        clients: FEW_CLIENTS,
        async meanwhile() {
          outage = (await inflict(rig, (seconds * 1000) / 3)) ?? outage;
        },
      });
      const during = played.journal.replies.filter(
        ({ sentAt }) => sentAt > outage.from && sentAt < outage.to,
      );
      check?.(rig, during, plan);
      await checkPlayed(rig, played, today, { mailMayRepeat, retried: tries !== undefined });
    }
  },
};
