// The service worker imports this too, so it touches neither the page nor the translations.
import type { ProblemBody } from '#contracts/problem';
import type { Sent } from '#contracts/routes';
import { type Mark, type Outcome, readUnsent, replaceUnsent, type Unsent } from './device';

/** Gives null once the marks are saved, or else the refusal. Throws if there was no answer. */
export type Put = (unsent: Unsent, marks: Mark[]) => Promise<ProblemBody | null>;

export function bodyOf(
  { onItsDay }: Unsent,
  marks: Mark[],
): Sent<'PUT /classes/:id/registers/:date', 'body'> {
  return { marks, takenOnTheDay: onItsDay };
}

/** A refusal that asking again will not change. */
function isFinal({ status }: ProblemBody): boolean {
  return [400, 403, 404, 409, 422].includes(status);
}

/** If some marks are refused the rest go at once, so that no absence is held back. */
export async function deliver(unsent: Unsent, put: Put, marks = unsent.marks): Promise<Outcome> {
  const problem = marks.length > 0 ? await put(unsent, marks) : null;
  if (!problem) return { differences: [] };
  if (!isFinal(problem)) throw new Error(problem.detail);

  const refused = marks.flatMap(({ studentId, status }, index) => {
    const locked = problem.pupils?.find((pupil) => pupil.studentId === studentId);
    const gone = problem.errors?.some(
      (error) => 'field' in error && error.field === `marks.${index}.studentId`,
    );
    if (!locked && !gone) return [];
    const disputed = locked?.disputed ?? false;
    return { studentId, wanted: status, saved: locked?.status ?? null, disputed };
  });
  if (refused.length === 0) {
    return { differences: [], refusal: problem.detail, classNotFound: problem.status === 404 };
  }

  const rest = marks.filter((mark) => refused.every((it) => it.studentId !== mark.studentId));
  const outcome = await deliver(unsent, put, rest);
  return { ...outcome, differences: [...refused, ...outcome.differences] };
}

interface Hooks {
  /** Throws if the server is known to be out of reach, so that the register has surely not gone. */
  checkLine?: () => Promise<void>;
  onAnswer?: (unsent: Unsent, outcome: Outcome) => Promise<void>;
}

/**
 * Sends one person's waiting registers, and throws at the first that gets no answer. Tabs take
 * turns; a browser with no locks may send one twice, which the server takes as once.
 */
export async function sendWaiting(
  userId: string,
  put: Put,
  { checkLine, onAnswer }: Hooks = {},
): Promise<void> {
  async function sendAll(): Promise<void> {
    // Newest first, since today's is the one that may raise an alarm.
    for (const unsent of (await readUnsent()).sort((a, b) => b.savedAt - a.savedAt)) {
      if (unsent.userId !== userId || unsent.outcome) continue;
      await checkLine?.();
      // Written first, since the app may be closed while the request is under way.
      if (unsent.neverTried)
        await replaceUnsent(unsent, { ...unsent, neverTried: false }).catch(() => undefined);
      const outcome = await deliver(unsent, put);
      await onAnswer?.(unsent, outcome);
      const isClean = !outcome.refusal && outcome.differences.length === 0;
      await replaceUnsent(unsent, isClean ? null : { ...unsent, outcome });
    }
  }
  await ('locks' in navigator ? navigator.locks.request('send-registers', sendAll) : sendAll());
}
