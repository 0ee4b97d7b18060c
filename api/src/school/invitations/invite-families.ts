import { randomUUID } from 'node:crypto';
import type { Parsed, Reply } from '#contracts/routes';
import type { Slip } from '#contracts/school/families';
import { dayIn } from '#domain/days';
import { GRADES } from '#domain/grades';
import { announce } from '#platform/outbox/enqueue';
import { newSlipToken, newToken } from '#platform/secrets';
import type { Sql, Tx } from '#platform/sql';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { storeSlipTokens } from '#core/messages/tokens/mint-token';
import { voidFamilyInvitations } from '#core/school/invitations/void-invitations';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { comingEnrolment } from '#core/school/roster/enrolment-sql';
import { lockSchool } from '#core/school/settings/school';
import { codeChannels } from '../../accounts/sign-in/codes.js';
import type { StaffCaller } from '../../http/caller.js';
import { findClass } from '../access/find-class.js';
import { findPupil } from '../access/find-pupil.js';
import { BY_ROLL_NUMBER } from '../roster/roster-sql.js';
import { findApprovedSchool } from '../settings/find-school.js';
import { addInvitations } from './invitation.js';

type Whom = Parsed<'POST /guardian-invitations', 'body'>;

export async function mailInvitations(
  tx: Tx,
  caller: StaffCaller,
  whom: Whom,
): Promise<Reply<'POST /guardian-invitations'>> {
  const { school, families } = await readFamilies(tx, caller, whom);
  const guardians = families.flatMap(({ unlinked, ...family }) =>
    unlinked.map((each) => ({ ...family, ...each })),
  );
  const due = guardians
    .filter(({ recent }) => !recent)
    .map((each) => ({ ...each, id: randomUUID() }));
  const invitations = due.map(({ id, studentId, email }) => ({ id, studentId, email }));
  await addInvitations(tx, school.id, invitations);
  const letter = { type: 'guardian-invitation', school: school.name } as const;
  const mails = due.map(({ id, email, studentId, studentName }) => ({
    address: email,
    about: [studentId],
    content: { ...letter, pupil: studentName, invitationId: id },
  }));
  await queueMail(tx, mails, school.id);
  announce(tx, school.id, { stale: [{ key: 'roster' }] });
  const unmailed = families.filter(({ unlinked }) => unlinked.length === 0);
  return {
    sent: due.length,
    recentlyInvited: guardians.length - due.length,
    alreadyLinked: unmailed.filter(({ linked }) => linked).length,
    noAddress: unmailed.filter(({ linked }) => !linked).length,
  };
}

/**
 * A slip's token is shown once, to the office that prints it. Every earlier slip of those pupils is
 * voided, also of a pupil who needs no new one.
 */
export async function makeSlips(
  tx: Tx,
  caller: StaffCaller,
  whom: Whom,
  publicUrl: string,
): Promise<Slip[]> {
  const { school, families } = await readFamilies(tx, caller, whom);
  const newCode = codeChannels(tx) ? newSlipToken : newToken;
  const slips = families
    .filter(({ linked }) => whom.studentId ?? !linked)
    .map((family) => ({ ...family, id: randomUUID(), ...newCode() }));
  const pupilIds = families.map(({ studentId }) => studentId);
  await voidFamilyInvitations(tx, { studentId: pupilIds, email: null });
  const invitations = slips.map(({ id, studentId }) => ({ id, studentId }));
  const expiresAt = await addInvitations(tx, school.id, invitations);
  await storeSlipTokens(tx, slips, expiresAt);
  announce(tx, school.id, { stale: [{ key: 'roster' }] });
  return slips.map(({ studentName, className, token }) => ({
    studentName,
    className,
    code: token,
    url: `${publicUrl}/join?token=${token}`,
    validUntil: dayIn(expiresAt, school.timeZone),
  }));
}

export async function readSlip(
  sql: Sql,
  studentId: string,
): Promise<Reply<'GET /students/:id/slip'>> {
  const [slip] = await sql.query(
    `select (expires_at at time zone time_zone)::date as valid_until
     from invitation join school on school.id = school_id
     where student_id = $1 and email is null and expires_at > $2`,
    [studentId, sql.now],
  );
  return { validUntil: slip?.validUntil ?? null };
}

/** `unlinked` holds the guardians who have an address and no link. */
async function readFamilies(tx: Tx, caller: StaffCaller, { classId, studentId }: Whom) {
  if (classId) await findClass(tx, caller, classId);
  if (studentId) await findPupil(tx, caller, studentId);
  const school = await findApprovedSchool(tx, caller.schoolId);
  // A double click must not invite everyone twice.
  await lockSchool(tx, school.id);
  const families = await tx.query(
    `select student.id as student_id, student.name as student_name, ${CLASS_NAME} as class_name,
       exists (select from guardian_link where student_id = student.id and status = 'active') as linked,
       (select coalesce(json_agg(json_build_object('email', email, 'recent', exists (
            select from invitation i
            where i.student_id = student.id and i.email = g.email and i.created_at > $5::timestamptz - interval '1 day'))), '[]')
        from (
          select distinct address as email from reachable_contact r
          where r.student_id = student.id and kind = 'guardian' and address is not null and account_id is null) g) as unlinked
     from student
     join ${comingEnrolment('$4::date')} e on true
     join class on class.id = e.class_id
     where student.school_id = $1 and ($2::uuid is null or class.id = $2) and ($3::uuid is null or student.id = $3)
     order by array_position($6, grade), section, ${BY_ROLL_NUMBER}`,
    [school.id, classId, studentId, dayIn(tx.now, school.timeZone), tx.now, GRADES],
  );
  return { school, families };
}
