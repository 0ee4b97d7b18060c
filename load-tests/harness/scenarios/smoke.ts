import type { Scenario } from '../rig/rig.js';
import { seedSchools } from '../seed/schools.js';
import { Calls } from '../traffic/calls.js';
import { planMorning } from '../traffic/morning-plan.js';
import { PastRegisters } from '../traffic/past-registers.js';
import { FEW_CLIENTS, play } from '../traffic/play.js';
import { acknowledged, checkNoErrors, checkPlayed, checkStored } from '../verify/checks.js';
import { proveReconciliation, proveRefusal } from '../verify/prove.js';

/** Keeps the harness and both k6 scripts working. It has no targets, so a slow machine passes too. */
export const smoke: Scenario = {
  async run(rig) {
    const seconds = rig.options.seconds ?? 5;
    const today = await seedSchools(rig.db, 1);
    rig.report.section("One school's morning");
    const plan = planMorning(new Calls(rig.jwtSecret, today), {
      schools: rig.options.scale,
      sockets: 30,
      seconds,
    });
    const played = await play(rig, plan, { clients: FEW_CLIENTS });
    await checkPlayed(rig, played, today);
    await proveReconciliation(rig, acknowledged(played), today);
    await proveRefusal(rig);

    rig.report.section('Registers of past days');
    const past = new PastRegisters(rig, today);
    await past.round(1);
    checkNoErrors(rig, past.replies);
    await checkStored(rig, past.acknowledged(), today);
  },
};
