import { spawnSync } from 'node:child_process';
import { whenChanged } from '../bootstrap/changes.js';
import { progress } from '../bootstrap/console.js';
import { run } from '../bootstrap/run.js';
import type { Host } from '../host.js';
import { envWithNode } from '../tools/catalogue.js';
import type { Program } from '../tools/programs.js';

export const VITE = 'node_modules/vite/bin/vite.js';

export function buildWeb(host: Host, node: Program): Promise<void> {
  const env = { ...envWithNode(host, node), NODE_ENV: 'production' };
  return whenChanged({
    name: 'Building the web app',
    inputs: ['web', 'libs/contracts', 'libs/domain', 'libs/locales', 'package-lock.json'],
    output: 'dist/web/index.html',
    async work() {
      await completeInstall(host, node);
      await run(node.path, [VITE, 'build', 'web'], { env });
    },
  });
}

/** Under a Node before 20.19, npm silently leaves out Vite's native part, as being too new for it. */
export async function completeInstall(host: Host, node: Program): Promise<void> {
  if (spawnSync(node.path, ['--eval', 'import("vite")']).status === 0) return;
  progress('Installing the dependencies that need Node 24');
  const args = ['install', '--no-save', '--include=dev', '--no-audit', '--no-fund'];
  await run('npm', args, { env: envWithNode(host, node) });
}
