import { ON_WHATSAPP } from '#domain/mark-reasons';
import { dayIn, formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { Delivery } from '#platform/entities/messages';
import type { Tx } from '#platform/sql';
import { correctMark, saveOneMark } from '#core/attendance/marks/save-marks';
import { takeBackAssurance } from '#core/safety/issues/contradiction';
import { enrolledOn } from '#core/school/roster/enrolment-sql';

/** The morning question's buttons do what the parent's own screen does, and no more. */
export async function answerMorning(
  tx: Tx,
  { content, accountId, address }: Delivery,
  status: string,
): Promise<{ counted: boolean; reply: string; about: string[] } | null> {
  if (content.type !== 'morning-question' || !accountId) return null;
  if (status !== 'present' && status !== 'absent') return null;
  const { studentId, date, pupil: name } = content;
  const [found] = await tx.query(
    `select e.id as enrolment_id, e.class_id, e.school_id, time_zone, attendance_enabled, school.phone,
       (select id from issue where student_id = $1 and date = $4) as issue_id
     from reachable_contact r join account on account.id = r.account_id and suspended_at is null
     join enrolment e on e.student_id = r.student_id and ${enrolledOn('e', '$4')}
     join school on school.id = e.school_id
     where r.student_id = $1 and r.account_id = $2 and $3 in (r.roster_phone, r.own_phone)`,
    [studentId, accountId, address, date],
  );
  if (!found) return null;
  const { schoolId, enrolmentId, classId, issueId, phone } = found;
  const values = { name, phone, day: formatDay(date) };
  const say = (counted: boolean, reply: string) => ({ counted, reply, about: [studentId] });
  if (date !== dayIn(tx.now, found.timeZone) || !found.attendanceEnabled)
    return say(false, t('That message is out of date, so nothing has changed.'));

  const marking = { schoolId, date, side: 'parent', accountId } as const;
  const mark = { studentId, enrolmentId, classId, status } as const;
  const isSaved = await saveOneMark(tx, marking, { ...mark, name });
  if (status === 'absent') {
    // A stale "absent" would hide a missing child, so it replaces no other mark.
    return isSaved
      ? say(true, t('{{name}} is marked as staying at home on {{day}}.', values))
      : say(
          false,
          t(
            '{{name}} is already marked as going to school on {{day}}. If that is wrong, ring the school on {{phone}}.',
            values,
          ),
        );
  }
  if (!isSaved) await correctMark(tx, marking, mark, ON_WHATSAPP);
  if (issueId) await takeBackAssurance(tx, issueId, accountId);
  return say(true, t('{{name}} is marked as going to school on {{day}}.', values));
}
