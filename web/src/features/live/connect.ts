import { io, type Socket } from 'socket.io-client';
import type { Update } from '#contracts/realtime';
import { accessToken, refreshSession } from '../../lib/session';

interface Handlers {
  onUpdate: (update: Update) => void;
  onUp: () => void;
  onDown: () => void;
}

const LONGEST_WAIT_MS = 30_000;

/** Keeps a socket open until the returned function is called. */
export function connect({ onUpdate, onUp, onDown }: Handlers): () => void {
  const socket: Socket<{ update: (update: Update) => void }> = io({
    transports: ['websocket'],
    forceNew: true,
    timeout: 8_000,
    auth: (send) => send({ token: accessToken() }),
  });
  let closed = false;
  let refusals = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function reconnect(renew: boolean): Promise<void> {
    // If the refresh gets no answer, the old token is refused and this comes round again.
    if (renew) await Promise.allSettled([refreshSession()]);
    if (!closed && accessToken()) socket.connect();
  }

  /** socket.io retries a lost connection by itself, but not one that the server turned away. */
  function down(renew: boolean): void {
    if (closed) return;
    onDown();
    if (socket.active) return;
    const wait = Math.min(LONGEST_WAIT_MS, (2 ** refusals - 1) * 1_000);
    refusals += 1;
    timer = setTimeout(() => void reconnect(renew), wait);
  }

  socket.on('update', onUpdate);
  socket.on('connect', () => {
    refusals = 0;
    onUp();
  });
  socket.on('connect_error', (error) => down(error.message === 'not-signed-in'));
  socket.on('disconnect', () => down(true));

  return () => {
    closed = true;
    clearTimeout(timer);
    socket.disconnect();
  };
}
