import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A way to a real server on loopback. While it is frozen, connections stay open and nothing passes. */
export async function freezable(serverUrl: string) {
  const url = new URL(serverUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set();
  let isFrozen = false;

  const proxy = createServer((client) => {
    const server = connect(target);
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => to.write(bytes));
      from.on('error', () => undefined).on('close', () => (sockets.delete(from), to.destroy()));
      if (isFrozen) from.pause();
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  url.port = String(proxy.address().port);

  const setFrozen = (frozen: boolean) => {
    isFrozen = frozen;
    for (const socket of sockets) socket[frozen ? 'pause' : 'resume']();
  };
  return {
    url: url.href,
    freeze: () => setFrozen(true),
    thaw: () => setFrozen(false),
    close: () => proxy.close(),
  };
}
