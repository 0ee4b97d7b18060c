import { Issue } from '#platform/entities/issues';
import type { Payload } from '#platform/jobs';
import type { Tx } from '#platform/sql';
import { recipientsOf } from '#core/safety/audiences';
import { caseOf } from '#core/safety/issue-case';
import { sendNotice } from '#core/messages/send-notice';

/**
 * The first unexplained absence to reach a staff step brings along all that are open, and those
 * then pass the step in silence. A teacher's digest is of one class.
 */
export async function sendDigest(tx: Tx, { issueId, step, to }: Payload<'digest'>): Promise<void> {
  const issue = await tx.em.findOne(Issue, issueId);
  if (!issue) return;
  const { schoolId, date } = issue;
  const issueCase = await caseOf(tx, issue);

  for (const recipient of await recipientsOf(tx, issueCase, to)) {
    const told = await tx.query<{ studentId: string; line: string }>(
      `with open as (
         select i.student_id, student.name || ' (' || grade || '-' || section || ')' as line
         from issue i
         join student on student.id = i.student_id
         join enrolment e on e.id = i.enrolment_id
         join class on class.id = e.class_id
         join staff on staff.account_id = $3
         where i.school_id = $1 and i.date = $2 and i.kind = 'unexplained'
           and not exists (
             select from class_closure c where c.class_id = class.id and $2 between c.first_day and c.last_day)
           and not i.accounted_for and not i.school_resolved and (staff.role <> 'teacher' or class.id = $4)
       ), fresh as (
         insert into told_once (school_id, student_id, date, what)
         select $1, student_id, $2, $5 from open
         where not exists (select from told_once where (student_id, date, what) = ($6, $2, $5))
         order by student_id on conflict do nothing returning student_id)
       select student_id, line from open join fresh using (student_id) order by line`,
      [
        schoolId,
        date,
        recipient.accountId,
        issueCase.classId,
        `digest ${step} ${recipient.accountId ?? ''}`,
        issue.studentId,
      ],
    );
    if (told.length === 0) continue;
    const notice = {
      type: 'digest' as const,
      school: issueCase.about.school,
      date,
      pupils: told.map(({ line }) => line),
    };
    const about = (): string[] => told.map(({ studentId }) => studentId);
    await sendNotice(tx, { schoolId, approved: true, about }, [recipient], () => notice);
  }
}
