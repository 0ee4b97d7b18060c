import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { LaunchError } from './bootstrap/console.js';

export const LOOPBACK = '127.0.0.1';

async function tryListening(port: number, address: string): Promise<number> {
  const server = createServer((socket) => socket.destroy()).listen(port, address);
  await once(server, 'listening');
  const bound = (server.address() as AddressInfo).port;
  await once(server.close(), 'close');
  return bound;
}

const handedOut = new Set<number>();

export async function freePort(): Promise<number> {
  const port = await tryListening(0, LOOPBACK);
  // A port stays free until its child gets round to listening, so the system may offer it again.
  if (handedOut.has(port)) return freePort();
  handedOut.add(port);
  return port;
}

export async function assertPortIsFree(port: number, address: string): Promise<void> {
  const obstacle = (where: string) =>
    tryListening(port, where).then(
      () => undefined,
      (error: unknown) => (error as NodeJS.ErrnoException).code,
    );
  const code = await obstacle(address);
  // Browsers try ::1 first for `localhost`, and would find the other program there.
  if (code === 'EADDRINUSE' || (await obstacle('::1')) === 'EADDRINUSE') {
    const other = port === 3001 ? 3002 : 3001;
    throw new LaunchError(
      `Port ${port} is already in use. Stop the program that has it, or choose another port:\n\n` +
        `  PORT=${other} npm start       in a clone\n  PORT=${other} haazir start    once installed`,
    );
  }
  if (code)
    throw new LaunchError(`Cannot listen on ${address}:${port} (${code}). Check PORT and HOST.`);
}
