import { answers, startBackend } from '../backend.js';
import type { Instance } from '../instance.js';
import { LOOPBACK, freePort } from '../ports.js';
import { supervise } from '../supervise.js';
import { envWithNode } from '../tools/catalogue.js';
import { welcome } from '../welcome.js';
import { VITE, completeInstall } from './build-web.js';

const TSC = 'node_modules/typescript/bin/tsc';

/** Like `start`, but Vite has the public port and hands API calls on, and everything reloads. */
export async function dev(instance: Instance): Promise<void> {
  const { host, node, settings } = instance;
  await completeInstall(host, node);
  const api = { address: LOOPBACK, port: await freePort(), watch: true };
  const env = { ...envWithNode(host, node), API_URL: `http://${api.address}:${api.port}` };
  const listen = ['--host', settings.address, '--port', `${settings.port}`, '--strictPort'];

  await supervise(host, async (supervisor) => {
    await startBackend(instance, supervisor, api);
    await supervisor.serve(
      { name: 'vite', path: node.path, args: [VITE, 'web', ...listen], env, show: 'errors' },
      () => answers(settings.address, settings.port, '/api/health/ready'),
    );
    console.log(welcome(instance));
    const args = [TSC, '-p', 'tsconfig.json', '--watch', '--preserveWatchOutput'];
    await supervisor.serve({ name: 'tsc', path: node.path, args, env, show: 'everything' });
    await supervisor.untilAborted();
  });
}
