import { join } from 'node:path';
import { LaunchError, progress } from '../bootstrap/console.js';
import { withLock } from '../bootstrap/lock.js';
import type { Host } from '../host.js';
import { onPath, type Program } from './programs.js';

/** One way to install a program. */
export interface Source {
  name: string;
  install: () => Promise<void>;
}

export interface Tool {
  name: string;
  find: () => Program | undefined;
  /** In order of preference. One that this host cannot use is undefined. */
  sources: (Source | undefined)[];
  /** What a person could install by hand instead. */
  packages: { apt: string; brew: string };
  /** Why no other version will do. */
  reason?: string;
}

type ProgramOf<T> = T extends Tool ? Program : undefined;
type Programs<Tools> = { [Index in keyof Tools]: ProgramOf<Tools[Index]> };

/**
 * Finds or installs each tool. It goes through all of them before it gives up, so that one
 * command can name everything that is missing.
 */
export async function provide<const Tools extends (Tool | undefined)[]>(
  host: Host,
  tools: Tools,
): Promise<Programs<Tools>> {
  const programs: (Program | undefined)[] = [];
  const missing: Tool[] = [];
  for (const tool of tools) {
    const program = tool && (tool.find() ?? (await install(host, tool)));
    if (tool && !program) missing.push(tool);
    programs.push(program);
  }
  if (missing.length > 0) throw new LaunchError(advice(host, missing));
  return programs as Programs<Tools>;
}

async function install(host: Host, tool: Tool): Promise<Program | undefined> {
  for (const source of tool.sources.filter((each) => each !== undefined)) {
    const program = await withLock(join(host.toolsFolder, 'lock'), async () => {
      const installedMeanwhile = tool.find();
      if (installedMeanwhile) return installedMeanwhile;
      progress(`Getting ${tool.name} from ${source.name}`);
      await source.install().catch((error: unknown) => {
        console.error(error instanceof LaunchError ? error.message : error);
      });
      return tool.find();
    });
    if (program) return program;
  }
  return undefined;
}

function advice(host: Host, missing: Tool[]): string {
  const names = new Intl.ListFormat('en-GB').format(missing.map((tool) => tool.name));
  const packages = (manager: 'apt' | 'brew') => missing.map((t) => t.packages[manager]).join(' ');
  const command =
    onPath(host, 'brew').length > 0
      ? `brew install ${packages('brew')}`
      : `${host.isRoot ? '' : 'sudo '}apt-get install ${packages('apt')}`;
  return [
    `Haazir needs ${names}, which it could not find or install.`,
    ...missing.flatMap((tool) => tool.reason ?? []),
    `Run this, then try again:\n\n  ${command}\n`,
    'docs/running.md lists other ways, including ones that need no root.',
  ].join('\n');
}
