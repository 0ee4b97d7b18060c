import { startBackend } from './backend.js';
import { stopWithNpm } from './bootstrap/parent.js';
import { currentHost } from './host.js';
import { type Instance, prepareInstance } from './instance.js';
import { supervise } from './supervise.js';
import { welcome } from './welcome.js';

/** Runs Haazir as it was built, until it is asked to stop. */
export async function start(instance: Instance): Promise<void> {
  await supervise(instance.host, async (supervisor) => {
    await startBackend(instance, supervisor, instance.settings);
    console.log(welcome(instance));
    await supervisor.untilAborted();
  });
}

/** `haazir start`, which needs neither the sources nor the development packages. */
export async function startBuilt(): Promise<void> {
  stopWithNpm();
  await start(await prepareInstance(currentHost()));
}
