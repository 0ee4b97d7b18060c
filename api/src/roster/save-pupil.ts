import { randomUUID } from 'node:crypto';
import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import { Enrolment, Student } from '#platform/entities/roster';
import { announce } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../access/caller.js';
import { findClass } from '../access/find-class.js';
import { saveContacts } from '../families/save-contacts.js';
import { explainConstraints } from '../http/constraints.js';
import { fieldProblem } from '../http/problem.js';
import { changeJoiningDay } from './change-joining-day.js';
import { lockPupil } from './lock-pupil.js';

export async function addPupil(
  tx: Tx,
  caller: StaffCaller,
  { classId, joinedOn, rollNo, contacts, ...details }: Parsed<'POST /students', 'body'>,
): Promise<{ id: string }> {
  const { schoolId, today } = await findClass(tx, caller, classId);
  const id = randomUUID();
  await store(tx, tx.em.create(Student, { id, schoolId, ...details }), classId, today);
  await tx.em.insert(Enrolment, {
    id: randomUUID(),
    schoolId,
    studentId: id,
    classId,
    rollNo,
    firstDay: joinedOn ?? today,
  });
  await saveContacts(tx, caller, id, contacts);
  return { id };
}

export async function editPupil(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  { rollNo, joinedOn, ...details }: Parsed<'PATCH /students/:id', 'body'>,
): Promise<void> {
  const pupil = await lockPupil(tx, caller, id);
  const { student, current, today } = pupil;
  if (joinedOn) await changeJoiningDay(tx, pupil, joinedOn);
  if (rollNo !== undefined) current.rollNo = rollNo;
  await store(tx, Object.assign(student, details), current.classId, today);
}

async function store(tx: Tx, student: Student, classId: string, today: string): Promise<void> {
  if (student.dateOfBirth && (student.dateOfBirth > today || student.dateOfBirth < '1950')) {
    throw fieldProblem(
      'invalid-input',
      'dateOfBirth',
      t('must be after 1950, and not in the future'),
    );
  }
  await explainConstraints(tx.em.flush(), {
    student_school_id_admission_no_key: fieldProblem(
      'duplicate',
      'admissionNo',
      t('Another pupil has this admission number'),
    ),
    student_school_id_pen_key: fieldProblem('duplicate', 'pen', t('Another pupil has this PEN')),
  });
  announce(tx, student.schoolId, { stale: [{ key: 'roster', classId, studentId: student.id }] });
}
