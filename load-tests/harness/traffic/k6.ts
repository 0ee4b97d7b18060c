import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from '../../../cli/launcher/child.js';
import type { Rig } from '../rig/rig.js';

type Script = 'registers' | 'schedule' | 'sockets';

/** Writes the inputs, and gives the command that runs a script on them and the file that all write to. */
export function prepareK6(
  { supervisor, k6 }: Rig,
  inputs: Record<string, unknown>,
): { command: (script: Script) => Command; journalFile: string } {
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
    '--address=',
  ];
  const env = { HOME: folder, INPUT: folder, K6_NO_USAGE_REPORT: 'true', GOGC: '400' };
  const command = (script: Script): Command => ({
    name: `k6-${script}`,
    path: k6.path,
    args: [...args, `load-tests/k6/${script}.ts`],
    env,
  });
  return { command, journalFile };
}
