import type { Update } from '#contracts/realtime';

interface Handlers {
  onUpdate: (update: Update) => void;
  onUp: () => void;
  /** Called once. `turnedAway` if the server refused the token or ended the sign-in. */
  onDown: (turnedAway: boolean) => void;
}

/** Each packet is its engine.io type, then for a message its socket.io type, then any JSON. */
const OPEN = '0';
const PING = '2';
const PONG = '3';
const CONNECT = '40';
const DISCONNECT = '41';
const EVENT = '42';
const REFUSED = '44';

const OPENING_MS = 8_000;

/**
 * One socket.io connection, until it drops or the returned function is called. The app only
 * listens, to one event, so this stands in for 13 kB of socket.io-client in every first load.
 */
export function openSocket(token: string, { onUpdate, onUp, onDown }: Handlers): () => void {
  const origin = window.location.origin.replace('http', 'ws');
  const socket = new WebSocket(`${origin}/socket.io/?EIO=4&transport=websocket`);
  let silenceMs = OPENING_MS;
  let watchdog = setTimeout(lose, OPENING_MS);

  function close(): void {
    clearTimeout(watchdog);
    window.removeEventListener('offline', lose);
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function drop(turnedAway: boolean): void {
    close();
    onDown(turnedAway);
  }

  function lose(): void {
    drop(false);
  }

  socket.onclose = lose;
  window.addEventListener('offline', lose);
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const type = data.slice(0, data.startsWith('4') ? 2 : 1);
    const body: unknown = JSON.parse(data.slice(type.length) || 'null');
    if (type === OPEN) {
      const { pingInterval, pingTimeout } = body as { pingInterval: number; pingTimeout: number };
      silenceMs = pingInterval + pingTimeout;
      socket.send(CONNECT + JSON.stringify({ token }));
      return;
    }
    // A dead line closes nothing, so it is known by the pings that stop coming.
    clearTimeout(watchdog);
    watchdog = setTimeout(lose, silenceMs);
    if (type === PING) socket.send(PONG);
    if (type === CONNECT) onUp();
    if (type === DISCONNECT) drop(true);
    if (type === REFUSED) drop((body as { message: string }).message === 'not-signed-in');
    if (type === EVENT) {
      const [name, update] = body as [string, Update];
      if (name === 'update') onUpdate(update);
    }
  };
  return close;
}
