import type { Tx } from '#platform/sql';
import { lockClasses } from '#core/school/roster/lock-classes';
import type { Moves } from '#core/school/roster/moves';
import {
  addClasses,
  endEnrolments,
  saveEnrolments,
  savePupils,
} from '#core/school/roster/save-roster';
import type { Plan } from './plan.js';
import type { StoredClass } from './stored-roster.js';

export async function savePlannedPupils(
  tx: Tx,
  schoolId: string,
  plan: Plan,
  newClasses: StoredClass[],
  today: string,
): Promise<Moves | null> {
  const disturbed = plan.moves.flatMap(({ fromClassId, to }) => [fromClassId, to.schoolClass.id]);
  await lockClasses(tx, disturbed);

  await addClasses(tx, schoolId, newClasses);
  const pupils = [...plan.students].map(
    ({ enrolment, present, ties, bars, medicalNote, custodyNote, ...pupil }) => pupil,
  );
  await savePupils(tx, schoolId, pupils);
  await endEnrolments(tx, schoolId, plan.endedEnrolments);
  const enrolments = [...plan.enrolments].map(([{ schoolClass, ...enrolment }, studentId]) => ({
    ...enrolment,
    studentId,
    classId: schoolClass.id,
  }));
  await saveEnrolments(tx, schoolId, enrolments);
  const moves = plan.moves.map(({ studentId, fromId, fromClassId, to }) => ({
    studentId,
    day: to.firstDay,
    from: { enrolmentId: fromId, classId: fromClassId },
    to: { enrolmentId: to.id, classId: to.schoolClass.id },
  }));
  return moves.length > 0 ? { schoolId, today, moves } : null;
}
