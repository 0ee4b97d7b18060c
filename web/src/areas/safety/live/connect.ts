import type { Update } from '#contracts/safety/updates';
import { accessToken, refreshSession } from '../../../lib/session';
import { signalStore } from '../../../lib/signal';
import { openSocket } from './socket';

interface Handlers {
  onUpdate: (update: Update) => void;
  onUp: () => void;
  onDown: () => void;
}

const LONGEST_WAIT_MS = 10_000;

/** Keeps a socket open until the returned function is called. */
export function connect({ onUpdate, onUp, onDown }: Handlers): () => void {
  let closed = false;
  let failures = 0;
  let closeSocket: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function open(renew: boolean): Promise<void> {
    timer = undefined;
    // If the refresh gets no answer, the old token is refused and this comes round again.
    if (renew || !accessToken()) await Promise.allSettled([refreshSession()]);
    if (closed) return;
    const token = accessToken();
    if (token) closeSocket = openSocket(token, { onUpdate, onUp: up, onDown: down });
    else down(true);
  }

  function up(): void {
    failures = 0;
    onUp();
  }

  /** The wait is spread out, so that a restarted server is not met by every phone at once. */
  function down(turnedAway: boolean): void {
    onDown();
    const steps = turnedAway ? 2 ** failures - 1 : 2 ** failures;
    const wait = Math.min(LONGEST_WAIT_MS, steps * 1_000) * (0.5 + Math.random() / 2);
    failures += 1;
    timer = setTimeout(() => void open(turnedAway), wait);
  }

  const unsubscribe = signalStore.subscribe(() => {
    if (!signalStore.get() || timer === undefined) return;
    clearTimeout(timer);
    void open(false);
  });
  void open(false);

  return () => {
    closed = true;
    unsubscribe();
    clearTimeout(timer);
    closeSocket?.();
  };
}
