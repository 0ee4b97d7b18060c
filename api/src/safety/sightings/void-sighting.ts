import { randomUUID } from 'node:crypto';
import { reopenAfterVoid } from '#core/safety/issues/reopen-after-void';
import { readOneWhereabouts } from '#core/safety/sightings/read-whereabouts';
import { lockForSightings, recordSightings } from '#core/safety/sightings/record-sightings';

import { t } from '#domain/language';
import { Sighting } from '#platform/entities/sightings';
import type { Tx } from '#platform/sql';
import { announce } from '#platform/outbox/enqueue';
import { seesClass } from '../../http/access.policy.js';
import { refuseBarredStaff } from '../../http/barred-staff.js';
import type { StaffCaller } from '../../http/caller.js';
import { notFound, Problem } from '../../http/problem.js';
import { runAt } from '../runs/runs.policy.js';
import { findSchoolPupils } from './school-pupils.js';

/** For whoever made the sighting, the crew of its bus, the class's teacher, the office and the head. */
export async function voidSighting(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  reason: string,
): Promise<void> {
  const { schoolId, accountId, name } = caller;
  const stored = await tx.em.findOne(Sighting, { schoolId, id, kind: { $ne: 'void' } });
  const classId = stored && (await findSchoolPupils(tx, schoolId, [stored]))[0]?.classId;
  const run =
    stored?.source === 'bus' && stored.runId && (await runAt(tx, caller, stored.runId, tx.now));
  if (!classId || !(stored.madeBy === accountId || run || seesClass(caller, { schoolId, classId })))
    throw notFound('Sighting');

  const { studentId, date } = stored;
  refuseBarredStaff(caller, [studentId]);
  await lockForSightings(tx, [{ studentId, classId }]);
  const before = await readOneWhereabouts(tx, studentId, date);
  const { record, alarms } = before;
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
  if (stored.kind === 'released') announce(tx, schoolId, { stale: [{ key: 'gate', studentId }] });
  await reopenAfterVoid(tx, stored, before, { by: name, accountId, voice: null });
}
