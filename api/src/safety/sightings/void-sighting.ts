import { randomUUID } from 'node:crypto';
import { reopenSearch } from '#core/safety/issues/answer-search';
import { lockIssue } from '#core/safety/issues/lock-issue';
import { readOneWhereabouts } from '#core/safety/sightings/read-whereabouts';
import { recordSightings } from '#core/safety/sightings/record-sightings';
import { lockClasses } from '#core/school/roster/lock-classes';
import { t } from '#domain/language';
import { Sighting } from '#platform/entities/sightings';
import type { Tx } from '#platform/sql';
import { seesClass } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { notFound, Problem } from '../../http/problem.js';
import { findSchoolPupils } from './school-pupils.js';

/** For whoever made the sighting, the class's teacher, the office and the head. */
export async function voidSighting(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  reason: string,
): Promise<void> {
  const { schoolId, accountId, name } = caller;
  const stored = await tx.em.findOne(Sighting, { schoolId, id, kind: { $ne: 'void' } });
  const classId = stored && (await findSchoolPupils(tx, schoolId, [stored]))[0]?.classId;
  if (!classId || !(stored.madeBy === accountId || seesClass(caller, { schoolId, classId })))
    throw notFound('Sighting');

  const { studentId, date } = stored;
  await lockClasses(tx, [classId]);
  const { record, alarms } = await readOneWhereabouts(tx, studentId, date);
  if (record.sightings.some((each) => each.id === id && each.isVoided)) return;
  if (alarms.some(({ sighting }) => sighting.id === id)) {
    const why = t(
      'A search rests on this sighting. Say where the child is, which ends the search.',
    );
    throw new Problem('locked', why);
  }
  await recordSightings(tx, schoolId, [
    {
      ...{ id: randomUUID(), studentId, classId, date, observedAt: tx.now },
      ...{ kind: 'void', source: 'staff', byName: true, voids: id, reason },
      ...{ madeBy: accountId, makerName: name },
    },
  ]);

  // What is left may raise nothing by itself, as when the marks began the search that this ended.
  const ended = await tx.query(
    `select id from issue where student_id = $1 and ended_by = $2 and kind = 'missing' and accounted_for`,
    [studentId, id],
  );
  if (ended.length === 0 || (await readOneWhereabouts(tx, studentId, date)).answer) return;
  for (const issue of ended) {
    const issueCase = await lockIssue(tx, issue.id);
    const speaker = { by: name, accountId, voice: null };
    const statement = { type: 'replied', answer: 'not-here', by: name } as const;
    if (issueCase) await reopenSearch(tx, issueCase, speaker, statement);
  }
}
