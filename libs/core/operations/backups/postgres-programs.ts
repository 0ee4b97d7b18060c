import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import type { Config } from '#platform/config';

/** A backup or a restore did not happen, for a reason that is worded for the operator. */
export class BackupError extends Error {}

interface Started {
  child: ChildProcess;
  /** Rejects with what the program said, unless it succeeds. */
  finished: Promise<void>;
}

interface Options {
  /** Connect it to Haazir's database. */
  connect?: boolean;
  stdin?: 'pipe';
  stdout?: 'pipe' | number;
  signal?: AbortSignal;
}

export function startProgram(
  { postgresBin, databaseUrl }: Config,
  name: 'pg_dump' | 'pg_restore' | 'psql',
  args: string[],
  { connect, stdin, stdout, signal }: Options = {},
): Started {
  const { url, password } = forLibpq(databaseUrl);
  const child = spawn(
    postgresBin ? join(postgresBin, name) : name,
    connect ? ['--no-password', `--dbname=${url}`, ...args] : args,
    {
      env: { PGCONNECT_TIMEOUT: '10', ...process.env, ...(password && { PGPASSWORD: password }) },
      stdio: [stdin ?? 'ignore', stdout ?? 'ignore', 'pipe'],
      signal,
    },
  );
  let said = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => (said += text));
  const finished = new Promise<void>((resolve, reject) => {
    child.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      const missing =
        `${name} was not found ${postgresBin ? `in ${postgresBin}` : 'on the PATH'}. ` +
        "Install PostgreSQL's client programs, or set POSTGRES_BIN to their folder.";
      reject(new BackupError(code === 'ENOENT' ? missing : `${name} could not run: ${message}`));
    });
    child.on('close', (code, killedBy) => {
      if (code === 0) resolve();
      else reject(new ProgramError(explain(name, said.trim(), killedBy ?? `code ${String(code)}`)));
    });
  });
  // Its caller may be busy with the program's output when it fails.
  finished.catch(() => undefined);
  return { child, finished };
}

/** The program ran, and failed. */
export class ProgramError extends BackupError {}

function explain(name: string, said: string, ending: string): string {
  const [, server, own] = /server version: ([\d.]+).*pg_dump version: ([\d.]+)/.exec(said) ?? [];
  if (server && own) {
    return (
      `pg_dump ${own} is older than the server, PostgreSQL ${server}. ` +
      'Install a newer one, and set POSTGRES_BIN to its folder.'
    );
  }
  return said.slice(-1000) || `${name} ended with ${ending}`;
}

/** Any user of the machine can read a command line, so the password goes apart from the URL. */
function forLibpq(databaseUrl: string): { url: string; password: string } {
  const url = new URL(databaseUrl);
  const { searchParams } = url;
  const password = searchParams.get('password') ?? decodeURIComponent(url.password);
  url.password = '';
  searchParams.delete('password');
  // These two are the Node driver's own, and libpq refuses them.
  searchParams.delete('uselibpqcompat');
  if (searchParams.get('sslmode') === 'no-verify') searchParams.set('sslmode', 'require');
  url.search = url.search.replaceAll('+', '%20');
  return { url: url.href, password };
}
