import { claimFits } from '#domain/names';
import { GuardianLink, Student } from '#platform/entities/roster';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { findCandidates } from '../../../school/families/candidates.js';
import { eraseContacts } from './erase-contacts.js';
import { type Erased, eraseFromAuditLog, eraseFromJobs, eraseMessages } from './erase-mentions.js';
import { eraseTypedName } from './erase-typed-name.js';

/** Whatever has a foreign key to the pupil goes with their row. The rest is looked for first. */
export async function eraseRecords(tx: Tx, pupil: Erased): Promise<void> {
  const { student, school, enrolments, today } = pupil;
  const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

  const linkIds = await linksTo(tx, pupil);
  const contactIds = idsOf(
    await tx.query('select contact_id as id from student_contact where student_id = $1', [
      student.id,
    ]),
  );
  const issueIds = idsOf(
    await tx.query('select id from issue where student_id = $1', [student.id]),
  );
  const deliveryIds = await eraseMessages(tx, pupil, linkIds);
  await eraseFromAuditLog(tx, pupil);
  await tx.query('delete from mail_token where issue_id = any($1)', [issueIds]);
  await tx.em.nativeDelete(GuardianLink, { id: linkIds });
  await tx.em.nativeDelete(Student, student.id);
  deliveryIds.push(...(await eraseContacts(tx, school.id, contactIds)));
  await eraseFromJobs(tx, pupil, [...issueIds, ...deliveryIds]);
  await eraseTypedName(tx, pupil);

  for (const { classId, firstDay, lastDay } of enrolments)
    enqueue(tx, school.id, 'recount', { classId, from: firstDay, to: lastDay ?? today });
  announce(tx, school.id, { stale: [{ key: '*' }] });
}

/** A request that was never granted has only a typed name. It goes unless it fits a pupil who stays. */
async function linksTo(tx: Tx, { student, school, enrolments }: Erased): Promise<string[]> {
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
      (claimFits(typedName, student.name) &&
        (await findCandidates(tx, typedClassId, typedName)).every(({ id }) => id === student.id));
    if (isTheirs) ids.push(id);
  }
  return ids;
}
