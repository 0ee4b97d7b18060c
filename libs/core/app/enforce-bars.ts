import type { Voice } from '#domain/safety/voices';
import { mayMean } from '#domain/school/bars';
import type { Tx } from '#platform/sql';
import { cancelNotesBy } from '../attendance/leave/cancel-notes-by.js';
import { dropAssurances } from '../safety/issues/drop-assurances.js';
import { readBars, type StoredBar } from '../school/bars/read-bars.js';
import { currentEnrolment } from '../school/roster/enrolment-sql.js';

/** Takes back what a pupil's barred adults have said of where the child is, or will be. */
export async function enforceBars(tx: Tx, studentId: string, by: string | null): Promise<void> {
  const bars = await readBars(tx, [studentId]);
  if (bars.length === 0) return;
  await dropAssurances(tx, studentId, (voice) => bars.some((bar) => isVoiceOf(bar, voice)));
  const [pupil] = await tx.query(
    `select e.school_id, e.class_id, e.student_id, ($2::timestamptz at time zone time_zone)::date as today
     from student join school on school.id = student.school_id
     join ${currentEnrolment('($2::timestamptz at time zone time_zone)::date')} e on true
     where student.id = $1`,
    [studentId, tx.now],
  );
  const accountIds = bars.flatMap((bar) => bar.accountIds);
  if (pupil) await cancelNotesBy(tx, pupil, accountIds, pupil.today, by);
}

function isVoiceOf(bar: StoredBar, { name, accountId, contactId }: Voice): boolean {
  if (!accountId && !contactId) return mayMean(name, bar);
  return bar.accountIds.includes(accountId ?? '') || bar.contactId === (contactId ?? '');
}
