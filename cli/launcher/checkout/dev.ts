import { answers, type ApiOptions, startBackend } from '../backend.js';
import type { Instance } from '../instance.js';
import { LOOPBACK, freePort } from '../ports.js';
import { supervise } from '../supervise.js';
import { envWithNode } from '../tools/catalogue.js';
import { welcome } from '../welcome.js';
import { VITE, completeInstall } from './build-web.js';

const NEST = ['node_modules/.bin/nest', 'start', '--watch', '--preserveWatchOutput', '--no-shell'];

// Both watchers print every compile error on standard output, so only one of them is shown.
const runAs: ApiOptions['runAs'] = {
  api: { args: [...NEST, 'api'], show: 'errors' },
  worker: { args: [...NEST, 'worker'], show: 'everything' },
};

/** Like `start`, but Vite has the public port and hands API calls on, and everything reloads. */
export async function dev(instance: Instance): Promise<void> {
  const { host, node, settings } = instance;
  await completeInstall(host, node);
  const api = { address: LOOPBACK, port: await freePort(), runAs };
  const env = { ...envWithNode(host, node), API_URL: `http://${api.address}:${api.port}` };
  const listen = ['--host', settings.address, '--port', `${settings.port}`, '--strictPort'];

  await supervise(host, async (supervisor) => {
    await startBackend(instance, supervisor, api);
    await supervisor.serve(
      { name: 'vite', path: node.path, args: [VITE, 'web', ...listen], env, show: 'errors' },
      () => answers(settings.address, settings.port, '/api/health/ready'),
    );
    console.log(welcome(instance));
    await supervisor.untilAborted();
  });
}
