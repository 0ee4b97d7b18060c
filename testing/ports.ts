import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

// Below the range that the system gives to outgoing connections. A port may lie unused long after
// it is handed out, so each Jest worker has a share of its own, and goes through it in order.
const SHARE = 2500;
const first = 12_000 + (Number(process.env.JEST_WORKER_ID ?? 0) % 8) * SHARE;
let turn = randomInt(SHARE);

export async function freePort(): Promise<number> {
  const port = first + (turn++ % SHARE);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch {
    return freePort();
  }
  await server[Symbol.asyncDispose]();
  return port;
}
