import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { CLI } from './backend.js';
import { currentHost } from './host.js';
import { envWithNode, isNode24, nodeTool } from './tools/catalogue.js';
import { parseVersion } from './tools/programs.js';
import { provide } from './tools/provide.js';

export function isOnNode24(): boolean {
  return isNode24(parseVersion(process.version) ?? [0, 0]);
}

/** Runs `haazir` again on Node 24, and returns its exit code. */
export async function runOnNode24(args: string[]): Promise<number> {
  const host = currentHost();
  const [node] = await provide(host, [nodeTool(host)]);
  const env = { ...envWithNode(host, node), HAAZIR_STOP_WITH_PARENT: 'true' };
  const child = spawn(node.path, [CLI, ...args], { env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => child.kill(signal));
  }
  const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  return code ?? 128 + constants.signals[signal];
}
