import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from '../../../cli/launcher/child.js';
import type { Rig } from '../rig/rig.js';

/** Writes a script's inputs, and gives the command that runs it and the file that it will write to. */
export function prepareK6(
  { supervisor, k6 }: Rig,
  script: 'registers' | 'schedule',
  inputs: Record<string, unknown>,
): { command: Command; journalFile: string } {
  const folder = mkdtempSync(join(supervisor.folder, 'k6-'));
  for (const [name, input] of Object.entries(inputs)) {
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(input));
  }
  const journalFile = join(folder, 'journal');
  writeFileSync(journalFile, '');
  const args = [
    ...['run', '--quiet', '--no-color', '--log-format=raw', `--console-output=${journalFile}`],
    // The journal has every figure, and the processor is shared with what is being measured.
    ...['--no-summary', '--no-thresholds'],
    // Its control port is fixed by default, and nothing here uses it.
    ...['--address=', `load-tests/k6/${script}.ts`],
  ];
  const env = { HOME: folder, INPUT: folder, K6_NO_USAGE_REPORT: 'true', GOGC: '400' };
  return { command: { name: 'k6', path: k6.path, args, env }, journalFile };
}
