// The service worker imports this too, so it touches neither the page nor the translations.
import { deliverOnBus, followRun } from './deliver-on-bus';
import { deliverRegister } from './deliver-register';
import { deliverSightings } from './deliver-sightings';
import {
  changeUnsent,
  isBatch,
  isMadeBy,
  isOfBus,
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
  if (first && isOfBus(first)) return deliverOnBus(turn.filter(isOfBus), send);
  if (!first || isBatch(first)) return deliverSightings(turn.filter(isBatch), send);
  return [{ ...first, outcome: await deliverRegister(first, send) }];
}

function isDone(entry: Unsent): boolean {
  const { outcome } = entry;
  return isOfBus(entry) ? !outcome : !outcome?.refusal && !outcome?.differences.length;
}

const isSame = (a: Unsent, b: Unsent): boolean => a.key === b.key && a.savedAt === b.savedAt;

/** Replaces those savings, and removes the ones that are done with. A later saving is left alone. */
function update(answered: Unsent[]): Promise<void> {
  return changeUnsent((all) =>
    followRun(all, answered).flatMap((each) => {
      const next = answered.find((it) => isSame(it, each));
      return next && isDone(next) ? [] : (next ?? each);
    }),
  );
}

/** Notes that these are leaving the device. Gives them as they are now, since one may have been undone. */
async function markTried(turn: Unsent[]): Promise<Unsent[]> {
  const isOfTurn = (entry: Unsent): boolean => turn.some((it) => isSame(it, entry));
  let left = turn;
  await changeUnsent((all) => {
    left = turn.flatMap((each) => all.find((it) => isSame(it, each)) ?? []);
    return all.map((each) => (isOfTurn(each) ? { ...each, neverTried: false } : each));
  }).catch(() => undefined);
  return left;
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
      const isNew = turn.some(({ neverTried }) => neverTried);
      const left = isNew ? await markTried(turn) : turn;
      if (left.length === 0) continue;
      const answered = await deliver(left, send);
      await onAnswer?.(answered);
      await update(answered);
    }
  }
  await ('locks' in navigator ? navigator.locks.request('send-registers', sendAll) : sendAll());
}
