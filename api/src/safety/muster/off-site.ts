import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { seesClass } from '../../http/access.policy.js';
import { refuseBarredStaff } from '../../http/barred-staff.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';
import { findSchoolPupils } from '../sightings/school-pupils.js';
import { findMuster, lockMusters, requireRunning } from './find-muster.js';

/** It takes a child off the list unseen, so it is for the class's teacher, the office and the head. */
export async function recordOffSite(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  { studentIds, where }: Parsed<'POST /musters/:id/off-site', 'body'>,
): Promise<void> {
  const { schoolId } = caller;
  await lockMusters(tx, schoolId);
  const { date } = requireRunning(await findMuster(tx, caller, id));
  const asked = studentIds.map((studentId) => ({ studentId, date }));
  const classIds = (await findSchoolPupils(tx, schoolId, asked)).map((pupil, index) => {
    const classId = pupil?.classId;
    if (classId && seesClass(caller, { schoolId, classId })) return classId;
    throw fieldProblem('not-found', `studentIds.${index}`, t('is not in one of your classes'));
  });
  refuseBarredStaff(caller, studentIds);

  await tx.query('delete from muster_pupil where muster_id = $1 and student_id = any($2)', [
    id,
    studentIds,
  ]);
  if (where) {
    await tx.query(
      `insert into muster_pupil
         (school_id, muster_id, student_id, class_id, standing, settled_at, settled_by, note)
       select $1, $2, student_id, class_id, 'off-site', $5, $6, $7
       from unnest($3::uuid[], $4::uuid[]) as given(student_id, class_id) on conflict do nothing`,
      [schoolId, id, studentIds, classIds, tx.now, caller.name, where],
    );
  }
  announce(tx, schoolId, {
    stale: [...new Set(classIds)].map((classId) => ({ key: 'day', classId })),
  });
}
