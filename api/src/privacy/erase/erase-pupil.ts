import { randomUUID } from 'node:crypto';
import { t } from '#domain/language';
import { nameFits, nameKey } from '#domain/names';
import { GuardianLink, Student } from '#platform/entities/roster';
import { announce, enqueue } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../access/caller.js';
import type { Pupil } from '../../access/find-pupil.js';
import { findCandidates } from '../../families/candidates.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import { lockPupil } from '../../roster/lock-pupil.js';
import { eraseContacts } from './erase-contacts.js';
import { eraseFromAuditLog, eraseFromJobs, eraseMessages } from './erase-mentions.js';

/** Whatever has a foreign key to the pupil goes with their row. The rest is looked for first. */
export async function erasePupil(
  tx: Tx,
  caller: StaffCaller,
  studentId: string,
  typedName: string,
): Promise<void> {
  const pupil = await lockPupil(tx, caller, studentId);
  const { school, enrolments, today } = pupil;
  // Whatever is being written about the pupil commits before this returns, and so is found.
  await tx.query('select from student where id = $1 for update', [studentId]);
  await refuseErasure(tx, pupil, typedName);

  const linkIds = await linksTo(tx, pupil);
  const contacts = await tx.query<{ id: string }>(
    'select contact_id as id from student_contact where student_id = $1',
    [studentId],
  );
  const deliveryIds = await eraseMessages(tx, pupil, linkIds);
  await eraseFromAuditLog(tx, pupil);
  const issues = await tx.query<{ id: string }>('select id from issue where student_id = $1', [
    studentId,
  ]);
  const issueIds = issues.map(({ id }) => id);
  await tx.query('delete from mail_token where issue_id = any($1)', [issueIds]);
  await tx.em.nativeDelete(GuardianLink, { id: linkIds });
  await tx.em.nativeDelete(Student, studentId);
  deliveryIds.push(
    ...(await eraseContacts(
      tx,
      school.id,
      contacts.map(({ id }) => id),
    )),
  );
  await eraseFromJobs(tx, pupil, [...issueIds, ...deliveryIds]);

  await tx.query(
    'insert into erasure (id, school_id, erased_by, erased_at) values ($1, $2, $3, $4)',
    [randomUUID(), school.id, caller.name, tx.now],
  );
  for (const { classId, firstDay, lastDay } of enrolments)
    enqueue(tx, school.id, 'recount', { classId, from: firstDay, to: lastDay ?? today });
  announce(tx, school.id, { stale: [{ key: '*' }] });
}

async function refuseErasure(
  tx: Tx,
  { student: { id, name }, enrolments, today }: Pupil,
  typedName: string,
): Promise<void> {
  if (enrolments.some(({ lastDay }) => !lastDay || lastDay >= today)) {
    throw new Problem(
      'in-use',
      t('{{name}} is still enrolled. A pupil can be erased only after their last day.', { name }),
    );
  }
  const [state] = await tx.query<{ isMissing: boolean; isDemo: boolean }>(
    `select exists (select from issue where student_id = $1 and kind = 'missing' and not accounted_for) as is_missing,
       exists (select from guardian_link join account a on a.id = account_id where student_id = $1 and is_demo) as is_demo`,
    [id],
  );
  if (state?.isMissing) {
    throw new Problem(
      'in-use',
      t('{{name}} is still reported missing. Please settle that issue first.', { name }),
    );
  }
  if (state?.isDemo)
    throw new Problem(
      'forbidden',
      t("The demo parent's child cannot be erased. Try another pupil."),
    );
  if (nameKey(typedName) !== nameKey(name))
    throw fieldProblem('invalid-input', 'name', t("That is not this pupil's name"));
}

/** A request that was never granted has only a typed name. It goes unless it fits a pupil who stays. */
async function linksTo(tx: Tx, { student, school, enrolments }: Pupil): Promise<string[]> {
  const links = await tx.em.find(GuardianLink, {
    schoolId: school.id,
    $or: [
      { studentId: student.id },
      { studentId: null, typedClassId: enrolments.map(({ classId }) => classId) },
    ],
  });
  const ids = [];
  for (const { id, studentId, typedName, typedClassId } of links) {
    const isTheirs =
      studentId ??
      (nameFits(typedName, student.name) &&
        (await findCandidates(tx, typedClassId, typedName)).length === 0);
    if (isTheirs) ids.push(id);
  }
  return ids;
}
