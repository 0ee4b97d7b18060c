import { randomUUID } from 'node:crypto';
import type { Parsed } from '#contracts/routes';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { Enrolment, GuardianLink } from '#platform/entities/roster';
import { SchoolClass } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { readYears } from '#core/school/calendar/years';
import type { StaffCaller } from '../../http/caller.js';
import { findClass } from '../access/find-class.js';
import { explainConstraints } from '../../http/constraints.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import { readSchoolDay } from '../settings/find-school.js';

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
  const schoolClass = await tx.em.findOneOrFail(SchoolClass, id);
  if (changes.section && changes.section !== schoolClass.section) await keepName(tx, schoolClass);
  await store(tx, Object.assign(schoolClass, changes));
}

/** A new name is this year's. Earlier years keep the one that the class had when this year began. */
async function keepName(tx: Tx, { id, schoolId, section }: SchoolClass): Promise<void> {
  const { school, today } = await readSchoolDay(tx, schoolId);
  const year = (await readYears(tx, school)).spanOn(today);
  const promotedOn = school.promotedOn && school.promotedOn <= today ? school.promotedOn : null;
  await tx.query(
    `insert into former_section (school_id, class_id, last_day, section)
     select $1, $2, start - 1, $3 from greatest($4::date, $5::date) as start
     where exists (select from enrolment where class_id = $2 and first_day < start)
     on conflict do nothing`,
    [schoolId, id, section, year.from, promotedOn],
  );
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
    promotion_destination: new Problem(
      'in-use',
      t('The promotion that is booked sends pupils to this class. Please take that back first.'),
    ),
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
