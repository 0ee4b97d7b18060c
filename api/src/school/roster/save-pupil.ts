import { randomUUID } from 'node:crypto';
import type { Parsed } from '#contracts/routes';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { doubtFirstDay } from '#domain/school/enrolment-days';
import { Mark } from '#platform/entities/attendance';
import { Score } from '#platform/entities/exams';
import { Enrolment, GuardianLink, Student } from '#platform/entities/roster';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { lockClasses } from '#core/school/roster/lock-classes';
import { Sighting } from '#platform/entities/sightings';
import type { Caller, StaffCaller } from '../../http/caller.js';
import { findClass } from '../access/find-class.js';
import { saveContacts } from '../families/save-contacts.js';
import { explainConstraints } from '../../http/constraints.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import { readSchoolDay } from '../settings/find-school.js';
import { type LockedPupil, lockPupil } from './lock-pupil.js';
import { Questions } from './questions.js';
import { claimRollNumber } from './roll-numbers.js';

export async function addPupil(
  tx: Tx,
  caller: StaffCaller,
  { classId, joinedOn, rollNo, contacts, confirmed, ...details }: Parsed<'POST /students', 'body'>,
): Promise<{ id: string }> {
  const { schoolId, today } = await findClass(tx, caller, classId);
  await lockClasses(tx, [classId]);
  const id = randomUUID();
  await store(tx, tx.em.create(Student, { id, schoolId, ...details }), classId, today);
  const seat = { studentId: id, classId, rollNo, firstDay: joinedOn ?? today, lastDay: null };
  const { yearStartMonth } = (await readSchoolDay(tx, schoolId)).school;
  const questions = new Questions(confirmed);
  questions.weigh(
    'joinedOn',
    doubtFirstDay(seat.firstDay, { today, yearStartMonth }, details.dateOfBirth),
  );
  await claimRollNumber(tx, seat, today, questions);
  questions.throwIfOpen();
  await tx.em.insert(Enrolment, { id: randomUUID(), schoolId, ...seat });
  await saveContacts(tx, caller, id, contacts);
  return { id };
}

export async function editPupil(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  { rollNo, joinedOn, confirmed, ...details }: Parsed<'PATCH /students/:id', 'body'>,
): Promise<void> {
  const pupil = await lockPupil(tx, caller, id);
  const { student, current, school, today } = pupil;
  await store(tx, Object.assign(student, details), current.classId, today);
  const questions = new Questions(confirmed);
  if (joinedOn) {
    questions.weigh('joinedOn', doubtFirstDay(joinedOn, { ...school, today }, student.dateOfBirth));
    await changeJoiningDay(tx, pupil, joinedOn);
  }
  if (rollNo !== undefined && rollNo !== current.rollNo) {
    current.rollNo = rollNo;
    await claimRollNumber(tx, current, today, questions);
  }
  questions.throwIfOpen();
}

/** Moves the start of the first enrolment, but never past a mark. */
async function changeJoiningDay(
  tx: Tx,
  { student, enrolments, current }: LockedPupil,
  joinedOn: string,
): Promise<void> {
  const [first = current] = enrolments;
  const earliest = await tx.em.findOne(
    Mark,
    { studentId: student.id },
    { orderBy: { date: 'asc' } },
  );
  const [latest] = [earliest?.date, first.lastDay].filter((day) => typeof day === 'string').sort();
  if (latest && joinedOn > latest) {
    const why =
      latest === earliest?.date ? t('the pupil has a mark') : t('the pupil left that class');
    throw fieldProblem(
      'not-enrolled',
      'joinedOn',
      t('The joining date cannot be after {{latest}}, when {{why}}', {
        latest: formatDay(latest),
        why,
      }),
    );
  }
  first.firstDay = joinedOn;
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

/** For a pupil entered by mistake. Anyone with a history is withdrawn instead. */
export async function deletePupil(tx: Tx, caller: Caller, studentId: string): Promise<void> {
  const { em } = tx;
  const { school, current } = await lockPupil(tx, caller, studentId);
  // Saving a mark waits for this lock, so none can slip in between the check and the deletion.
  await tx.query('select from enrolment where student_id = $1 for update', [studentId]);
  if (
    (await em.count(Mark, { studentId })) +
      (await em.count(Score, { studentId })) +
      // Deleting a pupil who was reported missing would end the search.
      (await em.count(Sighting, { studentId })) +
      (await em.count(GuardianLink, { studentId, status: 'active' })) >
    0
  ) {
    throw new Problem(
      'in-use',
      t(
        'This pupil has attendance, exam marks or a linked parent, so please withdraw them instead',
      ),
    );
  }
  await em.nativeDelete(Student, studentId);
  announce(tx, school.id, { stale: [{ key: 'roster', classId: current.classId }] });
}
