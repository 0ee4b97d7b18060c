import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { recordedPid } from '../../../cli/launcher/pid-files.js';

const TICKS_A_SECOND = 100;
/** Weighing shared memory is slow enough to disturb what is measured, so it is done this seldom. */
const SAMPLES_A_WEIGHING = 15;

export interface Usage {
  cpuSeconds: number;
  peakMb: number;
}

/** CPU time and memory of each process with its children, from Linux's /proc. Elsewhere, nothing. */
export class Meter {
  readonly usage = new Map<string, Usage>();
  private readonly ticks = new Map<number, number>();
  private parents = new Map<number, number>();
  private samples = 0;

  constructor(private readonly folder: string) {}

  /** Only this time counts, so that seeding and the floor do not. */
  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    if (process.platform !== 'linux') return work();
    await this.sample(false);
    const working = work();
    const ended = Promise.allSettled([working]);
    while (!(await Promise.race([ended, pause(1000)]))) await this.sample(true);
    await this.sample(true);
    return working;
  }

  private async sample(counts: boolean): Promise<void> {
    const weighs = counts && this.samples++ % SAMPLES_A_WEIGHING === 0;
    await this.findParents();
    for (const name of await readdir(join(this.folder, 'pids'))) {
      const pid = recordedPid(this.folder, name);
      if (!pid) continue;
      const children = [...this.parents].flatMap(([child, parent]) =>
        parent === pid ? child : [],
      );
      const ticks = await sumOver([pid, ...children], ticksOf);
      const spent = Math.max(0, ticks - (this.ticks.get(pid) ?? 0)) / TICKS_A_SECOND;
      this.ticks.set(pid, ticks);
      if (!counts) continue;
      // PostgreSQL's processes share memory, which their proportional sizes count only once.
      const mb = await (weighs && children.length > 0
        ? sumOver([pid, ...children], (each) => megabytes(`${each}/smaps_rollup`, 'Pss'))
        : megabytes(`${pid}/status`, 'VmHWM'));
      const { cpuSeconds = 0, peakMb = 0 } = this.usage.get(name) ?? {};
      this.usage.set(name, { cpuSeconds: cpuSeconds + spent, peakMb: Math.max(peakMb, mb) });
    }
  }

  private async findParents(): Promise<void> {
    const pids = (await readdir('/proc')).map(Number).filter(Boolean);
    const withParent = async (pid: number) =>
      [pid, this.parents.get(pid) ?? (await statOf(pid))[1] ?? 0] as const;
    this.parents = new Map(await Promise.all(pids.map(withParent)));
  }
}

/** The fields after the command's name. */
async function statOf(pid: number): Promise<number[]> {
  const stat = await readProc(`${pid}/stat`);
  return stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .map(Number);
}

/** User and system time: its own, then that of its children who have ended. */
async function ticksOf(pid: number): Promise<number> {
  return (await statOf(pid)).slice(11, 15).reduce((sum, each) => sum + each, 0);
}

async function megabytes(file: string, field: string): Promise<number> {
  const text = await readProc(file);
  return Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(text)?.[1] ?? 0) / 1024;
}

/** Empty if the process has just ended. */
function readProc(file: string): Promise<string> {
  return readFile(`/proc/${file}`, 'utf8').catch(() => '');
}

async function sumOver(pids: number[], figure: (pid: number) => Promise<number>): Promise<number> {
  return (await Promise.all(pids.map(figure))).reduce((sum, each) => sum + each, 0);
}
