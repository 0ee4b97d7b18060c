import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { recordedPid } from '../../../cli/launcher/pid-files.js';

const TICKS_A_SECOND = 100;

export interface Usage {
  cpuSeconds: number;
  peakMb: number;
}

/** CPU time and memory of each process with its children, from Linux's /proc. Elsewhere, nothing. */
export class Meter {
  readonly usage = new Map<string, Usage>();
  private readonly ticks = new Map<number, number>();

  constructor(private readonly folder: string) {}

  /** Only this time counts, so that seeding and the floor do not. */
  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    if (process.platform !== 'linux') return work();
    this.sample(false);
    const timer = setInterval(() => this.sample(true), 1000);
    try {
      return await work();
    } finally {
      clearInterval(timer);
      this.sample(true);
    }
  }

  private sample(counts: boolean): void {
    const all = readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? statOf(+name) : []));
    for (const name of readdirSync(join(this.folder, 'pids'))) {
      const pid = recordedPid(this.folder, name);
      if (!pid) continue;
      const family = all.filter((each) => each.pid === pid || each.parent === pid);
      const ticks = sum(family.map((each) => each.ticks));
      const spent = Math.max(0, ticks - (this.ticks.get(pid) ?? 0)) / TICKS_A_SECOND;
      this.ticks.set(pid, ticks);
      if (!counts) continue;
      // PostgreSQL's processes share memory, which their proportional sizes count only once.
      const mb =
        family.length > 1
          ? sum(family.map((each) => megabytes(`${each.pid}/smaps_rollup`, 'Pss')))
          : megabytes(`${pid}/status`, 'VmHWM');
      const { cpuSeconds = 0, peakMb = 0 } = this.usage.get(name) ?? {};
      this.usage.set(name, { cpuSeconds: cpuSeconds + spent, peakMb: Math.max(peakMb, mb) });
    }
  }
}

function statOf(pid: number): { pid: number; parent: number; ticks: number }[] {
  const stat = readProc(`${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  // User and system time: its own, then that of its children who have ended.
  const ticks = sum(fields.slice(11, 15).map(Number));
  return stat ? [{ pid, parent: Number(fields[1]), ticks }] : [];
}

function megabytes(file: string, field: string): number {
  return Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(readProc(file))?.[1] ?? 0) / 1024;
}

/** Empty if the process has just ended. */
function readProc(file: string): string {
  try {
    return readFileSync(`/proc/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function sum(values: number[]): number {
  return values.reduce((total, each) => total + each, 0);
}
