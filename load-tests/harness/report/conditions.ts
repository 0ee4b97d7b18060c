import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import type { Options } from '../options.js';
import type { Rig } from '../rig/rig.js';

const DURABILITY = ['fsync', 'synchronous_commit', 'full_page_writes'];

/** Whatever makes a run other than the scenario as documented. */
export function departures({ scale, seconds, only, profile, postgres }: Options): string[] {
  return [
    ...(scale === 1 ? [] : [`--scale ${scale}`]),
    ...(seconds ? [`--seconds ${seconds}`] : []),
    ...(only ? [`--only ${only}`] : []),
    ...(profile ? ['--profile'] : []),
    ...postgres.map((setting) => `--postgres ${setting}`),
  ];
}

export async function reportConditions({ db, report, k6, own, apiUrl }: Rig): Promise<void> {
  const rows = await db.query<{ name: string; setting: string }>(
    'select name, setting from pg_settings where name = any($1)',
    [[...DURABILITY, 'server_version']],
  );
  const setting = (name: string) => rows.find((row) => row.name === name)?.setting ?? '';
  report.section('Conditions');
  report.figure('When', new Date().toISOString());
  report.figure(
    'This machine',
    `${availableParallelism()} × ${cpus()[0]?.model ?? 'CPU'}, ${Math.round(totalmem() / 2 ** 30)} GB, load average ${(loadavg()[0] ?? 0).toFixed(1)}`,
  );
  report.figure('Servers', own ? 'Its own, on this machine' : apiUrl);
  report.figure('Versions', `PostgreSQL ${setting('server_version')}, k6 ${k6.version.join('.')}`);
  report.check(
    'Commits are durable',
    DURABILITY.every((name) => setting(name) !== 'off'),
    DURABILITY.map((name) => `${name} ${setting(name)}`).join(', '),
  );
}

export function reportProcesses({ report, meter, supervisor, own }: Rig): void {
  report.section('Processes, while under load');
  for (const [name, { cpuSeconds, peakMb }] of meter.usage) {
    report.figure(name, `${cpuSeconds.toFixed(1)} s of CPU, ${Math.round(peakMb)} MB at most`);
  }
  const { crashes } = supervisor;
  if (own) report.check('No process died unasked', crashes.length === 0, crashes.join(', '));
}
