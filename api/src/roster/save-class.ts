import { randomUUID } from 'node:crypto';
import type { Parsed } from '#contracts/routes';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { Enrolment, GuardianLink } from '#platform/entities/roster';
import { SchoolClass } from '#platform/entities/schools';
import { announce } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../access/caller.js';
import { findClass } from '../access/find-class.js';
import { explainConstraints } from '../http/constraints.js';
import { fieldProblem, Problem } from '../http/problem.js';

export async function addClass(
  tx: Tx,
  schoolId: string,
  details: Parsed<'POST /classes', 'body'>,
): Promise<{ id: string }> {
  const added = tx.em.create(SchoolClass, { id: randomUUID(), schoolId, ...details });
  await store(tx, added);
  return { id: added.id };
}

export async function editClass(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  changes: Parsed<'PATCH /classes/:id', 'body'>,
): Promise<void> {
  await findClass(tx, caller, id);
  await store(tx, Object.assign(await tx.em.findOneOrFail(SchoolClass, id), changes));
}

export async function deleteClass(tx: Tx, caller: StaffCaller, classId: string): Promise<void> {
  const { em } = tx;
  await findClass(tx, caller, classId);
  if (
    (await em.count(Enrolment, { classId })) +
      (await em.count(GuardianLink, { typedClassId: classId })) >
    0
  ) {
    throw new Problem('in-use', t('This class has had pupils, so it stays for their history'));
  }
  await explainConstraints(em.nativeDelete(SchoolClass, classId), {
    exam_school_id_class_id_fkey: new Problem(
      'in-use',
      t('This class has exams. Please delete them first.'),
    ),
  });
  announce(tx, caller.schoolId, { stale: [{ key: 'roster', classId }] });
}

async function store(tx: Tx, schoolClass: SchoolClass): Promise<void> {
  if (schoolClass.section.length === 1) schoolClass.section = schoolClass.section.toUpperCase();
  await explainConstraints(tx.em.flush(), {
    class_name_unique: fieldProblem(
      'duplicate',
      'section',
      t('There is already a class {{name}}', { name: className(schoolClass) }),
    ),
  });
  announce(tx, schoolClass.schoolId, { stale: [{ key: 'roster', classId: schoolClass.id }] });
}
