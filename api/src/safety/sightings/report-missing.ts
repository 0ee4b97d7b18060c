import { randomUUID } from 'node:crypto';
import type { Parsed } from '#contracts/routes';
import type { IssueView } from '#contracts/safety/issues';
import { readOneWhereabouts } from '#core/safety/sightings/read-whereabouts';
import { lockForSightings, recordSightings } from '#core/safety/sightings/record-sightings';

import { dayIn } from '#domain/days';
import { correctedTime } from '#domain/device-time';
import { t } from '#domain/language';
import { Issue } from '#platform/entities/issues';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { timeAfter } from '#domain/safety/whereabouts';
import type { StaffCaller } from '../../http/caller.js';
import { notFound, Problem } from '../../http/problem.js';
import { findIssue } from '../issues/issues.queries.js';
import { findSchoolPupils } from './school-pupils.js';

/** Any member of staff, for any pupil of the school, on any day. */
export async function reportMissing(
  tx: Tx,
  caller: StaffCaller,
  studentId: string,
  { note, place, lastSeenAt }: Parsed<'POST /students/:id/missing', 'body'>,
): Promise<IssueView> {
  const { schoolId, accountId: madeBy, name: makerName } = caller;
  const date = dayIn(tx.now, (await tx.em.findOneOrFail(School, schoolId)).timeZone);
  const [pupil] = await findSchoolPupils(tx, schoolId, [{ studentId, date }]);
  if (!pupil) throw notFound('Student');
  const { classId, name } = pupil;
  if (!classId) throw new Problem('not-enrolled', t('{{name}} is not enrolled today', { name }));

  await lockForSightings(tx, [{ studentId, classId }]);
  const observedAt = timeAfter((await readOneWhereabouts(tx, studentId, date)).record, tx.now);
  await recordSightings(tx, schoolId, [
    {
      ...{ id: randomUUID(), studentId, classId, date, observedAt, madeBy, makerName },
      ...{ kind: 'not-seen', source: 'report', byName: true, place, reason: note },
      lastSeenAt: lastSeenAt ? correctedTime(tx.now, lastSeenAt) : null,
    },
  ]);
  const { id } = await tx.em.findOneOrFail(Issue, { studentId, date });
  // Even a reporter who is barred from the pupil must learn that the alarm is raised.
  return findIssue(tx, { ...caller, barredFrom: [] }, id);
}
