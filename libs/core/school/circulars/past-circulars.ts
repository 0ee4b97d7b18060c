import type { CircularAnswer } from '#domain/circulars';
import type { Progress, Reason } from '#domain/school/reach';
import type { Tx } from '#platform/sql';
import { dropNotificationsAt } from '../../messages/delivery/notifications.js';
import { circularPage } from '../../messages/letters/circular-letters.js';
import { saveAnswers } from './answers.js';
import { type Member, membersOf } from './audience.js';
import { storeProgress } from './settle.js';
import { addMembers, type Draft, storeCircular } from './start-circular.js';

export interface Outcome {
  standing: Progress;
  reasons?: Reason[];
  /** Given by the pupil's first guardian, if there is one. */
  answer?: { answer: CircularAnswer; afterMinutes: number };
}

/** For the demo: a notice or a rehearsal that went at `at`, with its list fixed. Nothing is sent. */
export async function storePastCircular(
  tx: Tx,
  draft: Draft,
  { at, today }: { at: Date; today: string },
  outcomeOf: (member: Member) => Outcome,
): Promise<string> {
  const circular = await storeCircular(tx, draft, at);
  const members = await membersOf(tx, draft, today);
  await addMembers(tx, circular, members, false);
  const outcomes = members.map((member) => ({ ...member, reasons: [], ...outcomeOf(member) }));
  await storeProgress(tx, circular, outcomes);

  const voices = await tx.queryUnprepared(
    `select distinct on (student_id) student_id as "student_id!", contact_id as "contact_id!", account_id, name
     from reachable_contact where student_id = any($1) and kind = 'guardian' order by student_id, position`,
    [members.map(({ studentId }) => studentId)],
  );
  for (const alike of Map.groupBy(outcomes, ({ answer }) => JSON.stringify(answer)).values()) {
    const given = alike[0]?.answer;
    if (!given) continue;
    const studentIds = new Set(alike.map(({ studentId }) => studentId));
    await saveAnswers(
      tx,
      circular,
      voices.filter(({ studentId }) => studentIds.has(studentId)),
      { answer: given.answer, at: new Date(at.getTime() + given.afterMinutes * 60_000) },
    );
  }
  return circular.id;
}

/** For the demo's reset. A closure's stays, as the closure does. Their queued messages are withheld. */
export async function forgetDayCirculars(tx: Tx, schoolId: string, date: string): Promise<void> {
  const gone = await tx.query(
    `delete from circular c using school
     where school.id = $1 and c.school_id = $1 and c.kind in ('notice', 'rehearsal')
       and (c.created_at at time zone time_zone)::date = $2
     returning c.id`,
    [schoolId, date],
  );
  for (const { id } of gone) await dropNotificationsAt(tx, schoolId, circularPage(id));
}
