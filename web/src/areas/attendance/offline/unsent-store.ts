import { toast } from 'sonner';
import { formatDay } from '#domain/days';
import { plural, t } from '#domain/language';
import { api } from '../../../lib/api';
import { ApiError, hasCode, problemOf } from '../../../lib/api-error';
import { atMost } from '../../../lib/at-most';
import type { Input } from '../../../lib/http';
import { refetchStale } from '../../../lib/query-client';
import { accessToken, currentUser } from '../../../lib/session';
import { signalStore } from '../../../lib/signal';
import { createStore } from '../../../lib/store';
import { deliver, sendWaiting } from './deliver';
import {
  changeUnsent,
  isBatch,
  isMadeBy,
  isOfBus,
  isRegister,
  isToSend,
  SYNC_TAG,
  type Unsent,
  type UnsentRegister,
} from './device';
import { askToPersist } from './persist';
import type { Send } from './request';
import { reloadUnsent, unsentStore } from './unsent';

/** How long a teacher watches a save before being told that it is waiting. */
const PATIENCE_MS = 4_000;
const RETRY_MS = 5_000;

const send: Send = async (unsent, { route, ...input }, onSaved) => {
  if (!isMadeBy(currentUser(), unsent)) throw new ApiError(null);
  try {
    const reply = await api(route, input as Input<typeof route>);
    onSaved?.(reply);
    return null;
  } catch (error) {
    const problem = problemOf(error);
    if (!problem) throw error;
    return problem;
  }
};

/** Costs a request only when the signal or the sign-in is in doubt. */
async function checkLine(): Promise<void> {
  if (!signalStore.get() || !accessToken())
    await api('GET /school').catch((error: unknown) => {
      // A guard or an attendant is refused, which shows the line as well as an answer does.
      if (!hasCode(error, 'forbidden')) throw error;
    });
}

function toastRegister({ marks, title, date, outcome }: UnsentRegister): void {
  const saved = outcome?.refusal ? 0 : marks.length - (outcome?.differences.length ?? 0);
  if (saved > 0) {
    toast.success(t('Attendance Recorded'), {
      description: plural(
        '{{count}} pupil of {{title}} marked for {{day}}',
        '{{count}} pupils of {{title}} marked for {{day}}',
        saved,
        { title, day: formatDay(date) },
      ),
    });
  }
}

async function report(answered: Unsent[]): Promise<void> {
  // A bus's entry stays on its screen after it has gone.
  if (answered.some(isOfBus)) return;
  answered.filter(isRegister).forEach(toastRegister);
  // Whoever is still watching is told by their own screen.
  const unwatched = answered.filter(
    (each) => isBatch(each) && !each.outcome && !postingStore.get().includes(each.key),
  );
  // What waited leaves the screen when this returns, so what was saved must be on it by then.
  await atMost(PATIENCE_MS, refetchStale(answered.some(isBatch) ? 'issues' : 'attendance'));
  for (const { title } of unwatched) toast.success(t('Sent: {{title}}', { title }), { id: title });
}

/** Where the browser can, it wakes the service worker to send, even with the app closed. */
async function askForBackgroundSend(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const registration: ServiceWorkerRegistration & {
    sync?: { register: (tag: string) => Promise<void> };
  } = await navigator.serviceWorker.ready;
  await registration.sync?.register(SYNC_TAG).catch(() => undefined);
}

let turns = 0;

async function sendNow(): Promise<void> {
  const user = currentUser();
  if (!user) return;
  turns += 1;
  // With no answer it simply goes on waiting, as the screen says.
  await sendWaiting(user, send, { checkLine, onAnswer: report }).catch(
    () => void askForBackgroundSend(),
  );
  await reloadUnsent();
  turns -= 1;
}

/** The keys of the entries whose save somebody is still watching. */
export const postingStore = createStore<string[]>([]);

/** Writes an entry to the device before anything else, and then tries to send it. Gives what is left of it. */
export async function post(unsent: Unsent): Promise<Unsent | undefined> {
  askToPersist();
  postingStore.set([...postingStore.get(), unsent.key]);
  try {
    const isStored = await changeUnsent((all) => [
      ...all.filter(({ key }) => key !== unsent.key),
      unsent,
    ]).then(
      () => true,
      () => false,
    );
    if (!isStored) {
      await postWithoutStorage(unsent);
      return undefined;
    }
    const sending = sendNow();
    if (signalStore.get()) await atMost(PATIENCE_MS, sending);
    await reloadUnsent();
    if (isAnyWaiting()) void askForBackgroundSend();
    return unsentStore.get().find(({ key }) => key === unsent.key);
  } finally {
    postingStore.set(postingStore.get().filter((key) => key !== unsent.key));
  }
}

/** On a full phone it is sent now or not at all, and a failure leaves the taps on screen. */
async function postWithoutStorage(unsent: Unsent): Promise<void> {
  const answered = await deliver([unsent], send);
  await report(answered);
  const { refusal, differences = [] } = answered[0]?.outcome ?? {};
  if (refusal) throw new Error(refusal);
  if (differences.length === 0) return;
  const names = differences.map(({ studentId }) => unsent.names[studentId]).join(', ');
  throw new Error(t('These pupils already have another mark, or have left: {{names}}.', { names }));
}

function isAnyWaiting(): boolean {
  return unsentStore.get().some((each) => isMadeBy(currentUser(), each) && isToSend(each));
}

/** Sends whatever waits at each sign of a signal, until the returned function is called. */
export function keepSending(): () => void {
  function attempt(): void {
    if (turns === 0 && navigator.onLine && isAnyWaiting()) void sendNow();
  }
  const timer = setInterval(attempt, RETRY_MS);
  const unsubscribe = signalStore.subscribe(attempt);
  void reloadUnsent().then(attempt);
  return () => {
    clearInterval(timer);
    unsubscribe();
  };
}
