import { Argument, Command, InvalidArgumentError, Option } from 'commander';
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

/** After a mistake it prints the cause and the usage, and exits with 1. */
export function readOptions<Name extends string>(
  args: string[],
  scenarios: Record<Name, unknown>,
  env: NodeJS.ProcessEnv,
): Options & { scenario: Name } {
  const program = new Command('npm run load --')
    .addArgument(new Argument('<scenario>', 'What to run').choices(Object.keys(scenarios)))
    .option(
      '--scale <share>',
      'That share of the schools, sockets or rounds',
      between(0.0001, 1),
      1,
    )
    .option('--seconds <number>', 'How long the traffic lasts', between(1, 600))
    .option('--only <name>', 'Of the faults, only this one')
    .option('--profile', 'Leave a CPU profile of each API and worker beside the report', false)
    .option('--postgres <name=value>', 'A PostgreSQL setting; may be repeated', append, [])
    .addOption(
      new Option(
        '--staging',
        'Aim at LOAD_API_URL, with LOAD_DATABASE_URL and LOAD_JWT_SECRET',
      ).conflicts(['profile', 'postgres']),
    )
    .showHelpAfterError()
    .parse(args, { from: 'user' });
  const { staging, ...flags } = program.opts<
    Omit<Options, 'scenario' | 'staging'> & { staging?: true }
  >();
  return {
    ...flags,
    scenario: program.processedArgs[0] as Name,
    staging: staging && readStaging(env),
  };
}

export function scaled({ scale }: Options, full: number): number {
  return Math.max(1, Math.round(full * scale));
}

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a number from ${least} to ${most}.`);
  };
}

function append(value: string, earlier: string[]): string[] {
  return [...earlier, value];
}

function readStaging(env: NodeJS.ProcessEnv): Staging {
  const { LOAD_API_URL: apiUrl, LOAD_DATABASE_URL: databaseUrl, LOAD_JWT_SECRET: jwtSecret } = env;
  if (!apiUrl || !databaseUrl || !jwtSecret) {
    throw new LaunchError('--staging needs LOAD_API_URL, LOAD_DATABASE_URL and LOAD_JWT_SECRET.');
  }
  return { apiUrl: apiUrl.replace(/\/$/, ''), databaseUrl, jwtSecret };
}
