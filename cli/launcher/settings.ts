import { LaunchError } from './bootstrap/console.js';
import { LOOPBACK } from './ports.js';

/** What the launcher itself acts on. The API and the worker validate the rest. */
export interface Settings {
  port: number;
  address: string;
  publicUrl: string;
  demo: boolean;
  privateInbox: boolean;
}

/** `last` are the settings of the data folder's last start. */
export function readSettings(env: NodeJS.ProcessEnv, last: NodeJS.ProcessEnv = {}): Settings {
  if (!env.DEMO_MODE && last.DEMO_MODE === 'false') {
    throw new LaunchError(
      'This data folder last ran with DEMO_MODE=false, and demo mode would show its accounts and mail ' +
        'to anyone. Start it with DEMO_MODE=false and your other settings, or give the demo a ' +
        'HAAZIR_DATA_DIR of its own.',
    );
  }
  const { PORT = '3000', HOST = LOOPBACK, DEMO_MODE = 'true' } = env;
  const port = Number(PORT);
  if (!/^\d+$/.test(PORT) || port < 1 || port > 65535) {
    throw new LaunchError(`PORT must be a number from 1 to 65535, not "${PORT}".`);
  }
  if (DEMO_MODE !== 'true' && DEMO_MODE !== 'false') {
    throw new LaunchError(`DEMO_MODE must be true or false, not "${DEMO_MODE}".`);
  }
  const demo = DEMO_MODE === 'true';
  if (!demo && !env.SMTP_URL) {
    throw new LaunchError(
      'SMTP_URL is required outside demo mode, or no alert would reach anyone.',
    );
  }
  return {
    port,
    address: HOST,
    publicUrl: env.PUBLIC_URL?.replace(/\/$/, '') ?? `http://localhost:${port}`,
    demo,
    privateInbox: !env.SMTP_URL,
  };
}
