import { io } from 'socket.io-client';
import type { Update } from '#contracts/safety/updates';

interface Handlers {
  onUpdate: (update: Update) => void;
  onUp: () => void;
  /** Called once. `turnedAway` if the server refused the token or ended the sign-in. */
  onDown: (turnedAway: boolean) => void;
}

/** One connection, until it drops or the returned function is called. The next may need a new token. */
export function openSocket(token: string, { onUpdate, onUp, onDown }: Handlers): () => void {
  const socket = io({
    transports: ['websocket'],
    auth: { token },
    reconnection: false,
    forceNew: true,
    timeout: 8_000,
  });

  function close(): void {
    window.removeEventListener('offline', lose);
    socket.off().close();
  }

  function drop(turnedAway: boolean): void {
    close();
    onDown(turnedAway);
  }

  function lose(): void {
    drop(false);
  }

  window.addEventListener('offline', lose);
  socket
    .on('update', onUpdate)
    .on('connect', onUp)
    .on('connect_error', ({ message }) => drop(message === 'not-signed-in'))
    .on('disconnect', (reason) => drop(reason === 'io server disconnect'));
  return close;
}
