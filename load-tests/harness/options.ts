import { parseArgs } from 'node:util';
import { LaunchError } from '../../cli/launcher/bootstrap/console.js';

export interface Options {
  scenario: string;
  /** The share of the full number of schools, sockets or rounds. */
  scale: number;
  seconds?: number;
  only?: string;
  profile: boolean;
  postgres: string[];
  staging?: Staging;
}

export interface Staging {
  apiUrl: string;
  databaseUrl: string;
  jwtSecret: string;
}

export function usage(scenarios: string[]): string {
  return `Usage: npm run load -- <${scenarios.join('|')}> [options]

  --scale 0.1         A trial with that share of the schools, sockets or rounds
  --seconds 20        A trial whose traffic lasts that long
  --only NAME         Of the faults, only this one
  --profile           Leave a CPU profile of each API and worker beside the report
  --postgres NAME=X   A PostgreSQL setting; may be repeated
  --staging           Aim at LOAD_API_URL, with LOAD_DATABASE_URL and LOAD_JWT_SECRET`;
}

export function readOptions(args: string[], env: NodeJS.ProcessEnv): Options {
  const { values, positionals } = parse(args);
  const { scale = '1', seconds, only, profile = false, postgres = [], staging } = values;
  if (staging && (profile || postgres.length > 0)) {
    throw new LaunchError('--profile and --postgres are for its own servers, not for --staging.');
  }
  return {
    scenario: positionals.join(' '),
    scale: between('--scale', scale, 0.0001, 1),
    seconds: seconds === undefined ? undefined : between('--seconds', seconds, 1, 600),
    only,
    profile,
    postgres,
    staging: staging ? readStaging(env) : undefined,
  };
}

export function scaled({ scale }: Options, full: number): number {
  return Math.max(1, Math.round(full * scale));
}

function parse(args: string[]) {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const postgres = { type: 'string', multiple: true } as const;
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: { scale: text, seconds: text, only: text, profile: flag, staging: flag, postgres },
    });
  } catch (error) {
    throw new LaunchError(`${(error as Error).message}\n\nnpm run load lists the options.`);
  }
}

function between(name: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (value >= least && value <= most) return value;
  throw new LaunchError(`${name} must be a number from ${least} to ${most}, not "${text}".`);
}

function readStaging(env: NodeJS.ProcessEnv): Staging {
  const { LOAD_API_URL: apiUrl, LOAD_DATABASE_URL: databaseUrl, LOAD_JWT_SECRET: jwtSecret } = env;
  if (!apiUrl || !databaseUrl || !jwtSecret) {
    throw new LaunchError('--staging needs LOAD_API_URL, LOAD_DATABASE_URL and LOAD_JWT_SECRET.');
  }
  return { apiUrl: apiUrl.replace(/\/$/, ''), databaseUrl, jwtSecret };
}
