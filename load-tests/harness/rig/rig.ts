import { LaunchError } from '../../../cli/launcher/bootstrap/console.js';
import type { Supervisor } from '../../../cli/launcher/supervisor.js';
import type { Program } from '../../../cli/launcher/tools/programs.js';
import type { Options } from '../options.js';
import type { Report } from '../report/report.js';
import type { Database } from './database.js';
import type { Meter } from './meter.js';
import type { Servers } from './servers.js';

/** What a scenario works with. */
export interface Rig extends Servers {
  options: Options;
  supervisor: Supervisor;
  db: Database;
  meter: Meter;
  report: Report;
  k6: Program;
  pgbench?: Program;
}

export interface Scenario {
  /** Two API processes behind nginx, and two workers. It stops them, so they must be its own. */
  isCluster?: boolean;
  needsFloor?: boolean;
  run: (rig: Rig) => Promise<void>;
}

export function ownServers({ own }: Rig): NonNullable<Servers['own']> {
  if (!own) throw new LaunchError('This scenario runs only on servers of its own.');
  return own;
}
