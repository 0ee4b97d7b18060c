import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from './ports.js';

/** A Redis that a test may kill. It saves nothing, so it always comes back empty. */
export async function privateRedis() {
  const port = await freePort();
  let child;
  return {
    url: `redis://127.0.0.1:${port}`,

    async start() {
      const flags = ['--port', String(port), '--bind', '127.0.0.1', '--save', ''];
      child = spawn(process.env.TEST_REDIS_BIN as string, flags, {
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      await new Promise((resolve, reject) => {
        child.stdout.on(
          'data',
          (text) => String(text).includes('Ready to accept') && resolve(null),
        );
        child.once('exit', () => reject(new Error('Redis did not start')));
      });
    },

    /** A paused server keeps its connections open and answers nothing. */
    pause: () => child.kill('SIGSTOP'),
    resume: () => child.kill('SIGCONT'),

    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
  };
}
