import { claimFits } from '#domain/names';
import { GuardianLink } from '#platform/entities/roster';
import { announce, enqueue } from '#platform/outbox/enqueue';
import { eraseFromJobs } from '#platform/outbox/upkeep';
import { onlyRow } from '#platform/run-statement';
import type { Tx } from '#platform/sql';
import { eraseCirculars, eraseMessages } from '#core/messages/delivery/erase-messages';
import { dropTokensOfIssues } from '#core/messages/tokens/upkeep';
import { eraseLinks, eraseUnusedContacts } from '#core/school/families/upkeep';
import { eraseStudent } from '#core/school/roster/upkeep';
import { findCandidates } from '../../../school/families/candidates.js';
import { eraseFromAuditLog } from '../../admin/audit.js';
import { eraseTypedName } from './erase-typed-name.js';

/** What erasing needs to know of a pupil. */
interface Erased {
  student: { id: string; name: string };
  school: { id: string; name: string };
  enrolments: { classId: string; firstDay: string; lastDay?: string | null }[];
  today: string;
}

/** Whatever has a foreign key to the pupil goes with their row. The rest is looked for first. */
export async function eraseRecords(tx: Tx, pupil: Erased): Promise<void> {
  const { student, school, enrolments, today } = pupil;
  const linkIds = await linksTo(tx, pupil);
  const { contactIds, issueIds } = onlyRow(
    await tx.query(
      `select array(select contact_id from student_contact where student_id = $1) as contact_ids,
       array(select id from issue where student_id = $1) as issue_ids`,
      [student.id],
    ),
  );
  const messageIds = await eraseMessages(tx, school.id, student, linkIds);
  await eraseFromAuditLog(tx, student, school.name);
  await dropTokensOfIssues(tx, issueIds);
  await eraseLinks(tx, linkIds);
  await eraseStudent(tx, student.id);
  const emails = await eraseUnusedContacts(tx, school.id, contactIds);
  const circularIds = await eraseCirculars(tx, school.id, emails);
  await eraseFromJobs(tx, school.id, student.id, [...issueIds, ...messageIds, ...circularIds]);
  await eraseTypedName(tx, school.id, student.name);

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
