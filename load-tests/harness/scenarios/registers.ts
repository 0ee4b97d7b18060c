import { execFile } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { promisify } from 'node:util';
import { scaled } from '../options.js';
import type { Rig, Scenario } from '../rig/rig.js';
import { range } from '../seed/people.js';
import { seedSchools } from '../seed/schools.js';
import { CLIENTS, PastRegisters } from '../traffic/past-registers.js';
import { checkNoErrors, checkStored } from '../verify/checks.js';
import { percentile, spread } from '../verify/timings.js';

const FLOOR_SECONDS = 5;

/** Registers a second that PostgreSQL commits with no product in the way. */
async function floor({ databaseUrl, pgbench }: Rig, seconds: number): Promise<number> {
  // Every user of the machine can read a command line.
  const url = new URL(databaseUrl);
  const PGPASSWORD = decodeURIComponent(url.password);
  url.password = '';
  const PATH = [dirname(pgbench?.path ?? ''), process.env.PATH].join(delimiter);
  const args = ['load-tests/floor/run', url.href, `${CLIENTS}`, `${seconds}`];
  const { stdout } = await promisify(execFile)('bash', args, { env: { PATH, PGPASSWORD } });
  return Number(stdout);
}

export const registers: Scenario = {
  needsFloor: true,
  async run(rig) {
    const { options, report } = rig;
    const seconds = Math.ceil(options.seconds ?? 10);
    const today = await seedSchools(rig.db, 1);
    const past = new PastRegisters(rig, today);
    report.section(`Registers of 40, from ${CLIENTS} clients, in rounds of ${seconds} s`);
    report.figure('Warming up, not counted', `${Math.round(await past.round(seconds))} a second`);

    const ratios = [];
    for (const round of range(scaled(options, 5), 1)) {
      const bare = await floor(rig, Math.min(FLOOR_SECONDS, seconds));
      const rate = await past.round(seconds);
      ratios.push(rate / bare);
      report.figure(
        `Round ${round}`,
        `${Math.round(rate)} a second, the floor ${bare}: ${(rate / bare).toFixed(3)}`,
      );
    }
    const ratio = percentile(ratios, 50);
    report.figure('A save', spread(past.replies.map(({ sentAt, at }) => at - sentAt)));
    report.target('At least 0.10 of the floor, as the median', ratio >= 0.1, ratio.toFixed(3));
    checkNoErrors(rig, past.replies);
    await checkStored(rig, past.acknowledged(), today);
    report.lastLine = `ratio ${ratio.toFixed(3)}`;
  },
};
