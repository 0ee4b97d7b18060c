import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const POSTGRES_BIN =
  process.env.POSTGRES_BIN ??
  dirname(execFileSync('sh', ['-c', 'command -v pg_dump'], { encoding: 'utf8' }).trim());

/** Gone when the file's tests end. Under /tmp, which the user that root runs PostgreSQL as can enter. */
export function useFolder(): string {
  const folder = mkdtempSync('/tmp/haazir-backups-');
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** PostgreSQL's real programs, with a pg_dump that a test can watch, hold back, and give flags. */
export function useWatchedPrograms() {
  const bin = useFolder();
  const at = (name: string) => join(bin, name);
  for (const name of ['pg_restore', 'psql']) symlinkSync(join(POSTGRES_BIN, name), at(name));
  const script = `#!/bin/sh
    echo "$@" > ${at('arguments')}
    while [ -e ${at('hold')} ]; do sleep 0.05; done
    exec '${POSTGRES_BIN}/pg_dump' "$@" $(cat ${at('flags')})
  `;
  writeFileSync(at('pg_dump'), script, { mode: 0o755 });
  writeFileSync(at('flags'), '');
  return {
    bin,
    hold() {
      rmSync(at('arguments'), { force: true });
      writeFileSync(at('hold'), '');
    },
    release: () => rmSync(at('hold'), { force: true }),
    addFlags: (flags: string) => writeFileSync(at('flags'), flags),
    /** Of the last pg_dump to start since `hold`, or nothing. */
    arguments: () => (existsSync(at('arguments')) ? readFileSync(at('arguments'), 'utf8') : ''),
  };
}
