import type { Outcome, UnsentRegister } from './device';
import { ask, type Send } from './request';

/** A register that goes sooner than this is dated by its arrival. */
const WAITED_MS = 1_000;

function timesOf({ savedAt, takenAt = savedAt }: UnsentRegister): object {
  const now = new Date();
  if (+now - takenAt < WAITED_MS) return {};
  return { takenAt: new Date(takenAt).toISOString(), sentAt: now.toISOString() };
}

/** If some marks are refused the rest go at once, so that no absence is held back. */
export async function deliverRegister(
  unsent: UnsentRegister,
  send: Send,
  marks = unsent.marks,
): Promise<Outcome> {
  if (marks.length === 0) return { differences: [] };
  const problem = await ask(send, unsent, {
    route: 'PUT /classes/:id/registers/:date',
    params: { id: unsent.classId, date: unsent.date },
    body: { marks, takenOnTheDay: unsent.onItsDay, ...timesOf(unsent) },
  });
  if (!problem) return { differences: [] };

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
  const outcome = await deliverRegister(unsent, send, rest);
  return { ...outcome, differences: [...refused, ...outcome.differences] };
}
