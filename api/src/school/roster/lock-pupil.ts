import { Enrolment, Student } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { lockClasses } from '#core/school/roster/lock-classes';
import type { Caller } from '../../http/caller.js';
import { findPupil, type Pupil } from '../access/find-pupil.js';

/** With entities, whose changes are saved. */
export interface LockedPupil extends Pupil {
  student: Student;
  enrolments: Enrolment[];
  current: Enrolment;
}

/** For changing a pupil: holds the locks of every class involved, and reads the pupil under them. */
export async function lockPupil(
  tx: Tx,
  caller: Caller,
  id: string,
  otherClassIds: string[] = [],
): Promise<LockedPupil> {
  const before = await findPupil(tx, caller, id);
  await lockClasses(tx, [...before.enrolments.map(({ classId }) => classId), ...otherClassIds]);
  const pupil = await findPupil(tx, caller, id);
  const { em } = tx;
  em.clear();
  return {
    ...pupil,
    student: await em.findOneOrFail(Student, id),
    enrolments: await em.find(Enrolment, { studentId: id }, { orderBy: { firstDay: 'asc' } }),
    current: await em.findOneOrFail(Enrolment, pupil.current.id),
  };
}
