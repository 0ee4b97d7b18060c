import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export interface Speed {
  kbitPerSecond: number;
  roundTripMs: number;
}

/**
 * A phone's line to the server, which its service worker and its socket must use too. It can be
 * `cut`, or left `hanging` as on one bar of signal, when requests go out and nothing comes back.
 * A `one-way` line carries requests to the server, and loses its replies.
 */
export async function openLine(server: string, speed?: Speed) {
  const { hostname, port } = new URL(server);
  const sockets = new Set<Socket>();
  const requests: string[] = [];
  const freeAt = { up: 0, down: 0 };
  let state: 'up' | 'cut' | 'hanging' | 'one-way' = 'up';

  /** Every connection shares the bandwidth. A new one loses a round trip to its handshake. */
  function carry(from: Socket, to: Socket, way: 'up' | 'down') {
    const readyAt = performance.now() + (speed?.roundTripMs ?? 0);
    let last = Promise.resolve();
    function after(bytes: number, pass: () => void) {
      if (!speed) return pass();
      const now = performance.now();
      freeAt[way] = Math.max(freeAt[way], now) + (bytes * 8) / speed.kbitPerSecond;
      const wait = Math.max(freeAt[way], readyAt) + speed.roundTripMs / 2 - now;
      const arrived = new Promise((resolve) => setTimeout(resolve, wait));
      last = last.then(() => arrived).then(pass);
    }
    from.on('data', (data: Buffer) => after(data.length, () => to.write(data)));
    from.on('close', () => after(0, () => to.end()));
  }

  function track(socket: Socket) {
    sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  }

  const proxy = createServer((phone) => {
    track(phone);
    if (state === 'cut') phone.destroy();
    if (state === 'cut' || state === 'hanging') return;
    phone.on('data', (data) => requests.push(...(/^[A-Z]+ \/\S*/.exec(String(data)) ?? [])));
    const far = track(connect(Number(port), hostname));
    carry(phone, far, 'up');
    if (state === 'up') carry(far, phone, 'down');
    else far.once('data', () => phone.destroy());
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  function set(next: typeof state) {
    state = next;
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    /** Such as `GET /sw.js`, for each that reached the server. */
    requests,
    set,
    close() {
      set('cut');
      proxy.close();
    },
  };
}
