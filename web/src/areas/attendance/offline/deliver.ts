// The service worker imports this too, so it touches neither the page nor the translations.
import { deliverRegister } from './deliver-register';
import { deliverSightings } from './deliver-sightings';
import {
  changeUnsent,
  isBatch,
  isMadeBy,
  isToSend,
  readUnsent,
  type Sender,
  type Unsent,
} from './device';
import { nextTurn } from './next-turn';
import type { Send } from './request';
import { tellOffice } from './tell-office';

/** Sends a turn's entries, and gives each with what the server said of it. */
export async function deliver(turn: Unsent[], send: Send): Promise<Unsent[]> {
  const [first] = turn;
  if (!first || isBatch(first)) return deliverSightings(turn.filter(isBatch), send);
  return [{ ...first, outcome: await deliverRegister(first, send) }];
}

function isClean({ outcome }: Unsent): boolean {
  return !outcome?.refusal && !outcome?.differences.length;
}

/** Replaces those savings, or removes the ones that `drop` picks. A later saving is left alone. */
function update(entries: Unsent[], drop?: (entry: Unsent) => boolean): Promise<void> {
  return changeUnsent((all) =>
    all.flatMap((each) => {
      const next = entries.find(({ key, savedAt }) => each.key === key && each.savedAt === savedAt);
      return next && drop?.(next) ? [] : (next ?? each);
    }),
  );
}

interface Hooks {
  /** Throws if the server is known to be out of reach, so that the entry has surely not gone. */
  checkLine?: () => Promise<void>;
  onAnswer?: (answered: Unsent[]) => Promise<void>;
}

/**
 * Sends all that waits for one person at one school, and throws at the first request that gets no answer. Tabs
 * take turns; a browser with no locks may send an entry twice, which the server takes as once.
 */
export async function sendWaiting(
  sender: Sender,
  send: Send,
  { checkLine, onAnswer }: Hooks = {},
): Promise<void> {
  async function sendAll(): Promise<void> {
    for (;;) {
      // Read each time, so that a report made meanwhile goes next.
      const own = (await readUnsent()).filter((each) => isMadeBy(sender, each));
      const turn = nextTurn(own.filter(({ outcome }) => !outcome));
      const next = turn[0] ?? own.find(isToSend);
      if (!next) return;
      await checkLine?.();
      if (next.outcome) {
        await update([{ ...next, office: await tellOffice(next, send) }]);
        continue;
      }
      // Written first, since the app may be closed while the request is under way.
      if (turn.some(({ neverTried }) => neverTried))
        await update(turn.map((each) => ({ ...each, neverTried: false }))).catch(() => undefined);
      const answered = await deliver(turn, send);
      await onAnswer?.(answered);
      await update(answered, isClean);
    }
  }
  await ('locks' in navigator ? navigator.locks.request('send-registers', sendAll) : sendAll());
}
