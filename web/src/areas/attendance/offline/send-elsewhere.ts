import { api } from '../../../lib/api';
import { problemOf } from '../../../lib/api-error';
import { type Input, send } from '../../../lib/http';
import { currentUser } from '../../../lib/session';
import { sendWaiting } from './deliver';
import { isMadeBy, isToSend } from './device';
import { isWithinReach, reloadUnsent, unsentStore } from './unsent';

const RETRY_MS = 5_000;

/** With a token of that school's own, which leaves this tab and the sign-in in the role that they have. */
async function sendFor(schoolId: string): Promise<void> {
  const body = { userType: 'school', schoolId, remember: false } as const;
  const { user, accessToken } = await api('POST /auth/switch', { body });
  await sendWaiting(user, async (_unsent, { route, ...input }, onSaved) => {
    try {
      const reply = await send(route, input as Input<typeof route>, accessToken);
      onSaved?.(reply);
      return null;
    } catch (error) {
      const problem = problemOf(error);
      if (!problem) throw error;
      return problem;
    }
  });
}

/** A register must not wait because its teacher has switched role. Runs until the returned function is called. */
export function keepSendingElsewhere(): () => void {
  let isSending = false;
  async function attempt(): Promise<void> {
    const user = currentUser();
    const waiting = unsentStore
      .get()
      .filter((each) => isToSend(each) && isWithinReach(user, each) && !isMadeBy(user, each));
    if (isSending || waiting.length === 0 || !navigator.onLine) return;
    isSending = true;
    // With no answer an entry goes on waiting, as the screen says.
    for (const schoolId of new Set(waiting.flatMap((each) => each.schoolId ?? [])))
      await sendFor(schoolId).catch(() => undefined);
    await reloadUnsent();
    isSending = false;
  }
  const timer = setInterval(() => void attempt(), RETRY_MS);
  void attempt();
  return () => clearInterval(timer);
}
