import type { Payload } from '#platform/outbox/jobs';
import type { Tx } from '#platform/sql';
import { recipientsOf } from './audiences.js';
import { casesOf } from '../issues/issue-case.js';
import { addAlertLines } from './summary-lines.js';
import { tellOnce } from '../../messages/delivery/tell-once.js';
import { closedOn } from '../../school/calendar/closure-sql.js';

/** SQL: what `told_once` calls this step of issue `i`. An issue that opens again is told again. */
const STEP = `$5 || case when i.round > 0 then ' ' || i.round else '' end`;

/**
 * When one unexplained absence reaches a step for staff, their digest lists all that are open. The
 * others then send nothing when they reach that step. A teacher's digest is of one class.
 */
export async function gatherDigest(
  tx: Tx,
  { issueId, step, to }: Payload<'digest'>,
): Promise<void> {
  const [issueCase] = await casesOf(tx, [issueId]);
  if (!issueCase) return;
  const { schoolId, date } = issueCase.issue;

  for (const recipient of await recipientsOf(issueCase, to)) {
    const { accountId } = recipient;
    const open = await tx.query(
      `select i.id, i.student_id, i.date, ${STEP} as what
       from issue i
       join enrolment e on e.id = i.enrolment_id
       join staff on staff.account_id = $3 and staff.school_id = $1
       where i.school_id = $1 and i.date = $2 and i.kind = 'unexplained'
         and not ${closedOn('e.class_id', '$2')}
         and not i.accounted_for and not i.school_resolved and (staff.role <> 'teacher' or e.class_id = $4)
         and not exists (
           select from issue i join told_once told using (student_id, date)
           where i.id = $6 and told.what = ${STEP})`,
      [schoolId, date, accountId, issueCase.classId, `digest ${step} ${accountId ?? ''}`, issueId],
    );
    const issueIds = (await tellOnce(tx, open, (each) => each)).map(({ id }) => id);
    await addAlertLines(tx, { schoolId, kind: 'unexplained', issueIds }, [recipient]);
  }
}
