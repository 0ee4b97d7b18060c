import { toast } from 'sonner';
import { formatDay } from '#domain/days';
import { plural, t } from '#domain/language';
import { api } from '../../../lib/api';
import { ApiError, problemOf } from '../../../lib/api-error';
import { atMost } from '../../../lib/at-most';
import { refetchStale } from '../../../lib/query-client';
import { accessToken, currentUser } from '../../../lib/session';
import { signalStore } from '../../../lib/signal';
import { createStore } from '../../../lib/store';
import { bodyOf, deliver, type Put, sendWaiting } from './deliver';
import { changeUnsent, type Outcome, SYNC_TAG, type Unsent } from './device';
import { askToPersist } from './persist';
import { reloadUnsent, unsentStore } from './unsent';

/** How long a teacher watches a save before being told that it is waiting. */
const PATIENCE_MS = 4_000;
const RETRY_MS = 5_000;

const put: Put = async (unsent, marks) => {
  if (currentUser()?.id !== unsent.userId) throw new ApiError(null);
  try {
    const params = { id: unsent.classId, date: unsent.date };
    await api('PUT /classes/:id/registers/:date', { params, body: bodyOf(unsent, marks) });
    return null;
  } catch (error) {
    const problem = problemOf(error);
    if (!problem) throw error;
    return problem;
  }
};

/** Costs a request only when the signal or the sign-in is in doubt. */
async function checkLine(): Promise<void> {
  if (!signalStore.get() || !accessToken()) await api('GET /school');
}

async function report({ marks, title, date }: Unsent, outcome: Outcome): Promise<void> {
  const saved = outcome.refusal ? 0 : marks.length - outcome.differences.length;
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
  // The waiting marks leave the screen when this returns, so the saved ones must be on it by then.
  await atMost(PATIENCE_MS, refetchStale('attendance'));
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
  await sendWaiting(user.id, put, { checkLine, onAnswer: report }).catch(
    () => void askForBackgroundSend(),
  );
  await reloadUnsent();
  turns -= 1;
}

/** The key of the register whose save the teacher is still watching. */
export const postingStore = createStore<string | null>(null);

/** Writes a register to the device before anything else, and then tries to send it. */
export async function post(unsent: Unsent): Promise<void> {
  askToPersist();
  postingStore.set(unsent.key);
  try {
    await changeUnsent((all) => [...all.filter(({ key }) => key !== unsent.key), unsent]);
  } catch {
    postingStore.set(null);
    return postWithoutStorage(unsent);
  }
  const sending = sendNow();
  if (signalStore.get()) await atMost(PATIENCE_MS, sending);
  await reloadUnsent();
  postingStore.set(null);
  if (isAnyWaiting()) void askForBackgroundSend();
}

/** On a full phone it is sent now or not at all, and a failure leaves the taps on screen. */
async function postWithoutStorage(unsent: Unsent): Promise<void> {
  const outcome = await deliver(unsent, put);
  await report(unsent, outcome);
  if (outcome.refusal) throw new Error(outcome.refusal);
  if (outcome.differences.length === 0) return;
  const names = outcome.differences.map(({ studentId }) => unsent.names[studentId]).join(', ');
  throw new Error(t('These pupils already have another mark, or have left: {{names}}.', { names }));
}

function isAnyWaiting(): boolean {
  return unsentStore.get().some(({ userId, outcome }) => userId === currentUser()?.id && !outcome);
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
