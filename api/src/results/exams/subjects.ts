import { randomUUID } from 'node:crypto';
import type { PageQuery } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Subject } from '#platform/entities/exams';
import { announce } from '#platform/outbox/enqueue';
import { onlyRow } from '#platform/run-statement';
import type { Sql, Tx } from '#platform/sql';
import { readYears } from '#core/school/calendar/years';
import { explainConstraints } from '../../http/constraints.js';
import { readPage } from '../../http/paging.js';
import { fieldProblem, notFound, Problem } from '../../http/problem.js';
import { readSchoolDay } from '../../school/settings/find-school.js';

export function listSubjects(
  sql: Sql,
  schoolId: string,
  query: PageQuery,
): Promise<Reply<'GET /subjects'>> {
  return readPage(
    sql,
    query,
    `select id, name, (select count(*)::int from exam where school_id = $1 and subject_id = subject.id) as exams,
       jsonb_build_array(lower(name)) as sort_key
     from subject
     where school_id = $1 and last_year is null`,
    [schoolId],
  );
}

/** The id of the subject of that name, whatever its case. It is added if there is none. */
export async function subjectNamed(tx: Tx, schoolId: string, name: string): Promise<string> {
  const rows = await tx.query(
    `insert into subject (id, school_id, name) values (gen_random_uuid(), $1, $2)
     on conflict (school_id, lower(name), last_year) do update set name = subject.name returning id`,
    [schoolId, name],
  );
  return onlyRow(rows).id;
}

export async function addSubject(tx: Tx, schoolId: string, name: string): Promise<{ id: string }> {
  const subject = tx.em.create(Subject, { id: randomUUID(), schoolId, name });
  await store(tx, subject);
  return { id: subject.id };
}

export async function renameSubject(
  tx: Tx,
  schoolId: string,
  id: string,
  name: string,
): Promise<void> {
  const subject = await tx.em.findOne(Subject, { id, schoolId, lastYear: null });
  if (!subject) throw notFound('Subject');
  if (name !== subject.name) await keepName(tx, subject);
  await store(tx, Object.assign(subject, { name }));
}

/** A new name is this year's. The exams of earlier years move to a row that keeps the old one. */
async function keepName(tx: Tx, { id, schoolId, name }: Subject): Promise<void> {
  const { school, today } = await readSchoolDay(tx, schoolId);
  const { yearOf, spanOf } = await readYears(tx, school);
  const lastYear = yearOf(today) - 1;
  await tx.query(
    `with former as (
       insert into subject (id, school_id, name, last_year)
       select gen_random_uuid(), $1, $3, $4
       where exists (select from exam where school_id = $1 and subject_id = $2 and date <= $5)
       on conflict (school_id, lower(name), last_year) do update set name = subject.name returning id)
     update exam set subject_id = former.id from former
     where school_id = $1 and subject_id = $2 and date <= $5`,
    [schoolId, id, name, lastYear, spanOf(lastYear).to],
  );
}

export async function deleteSubject(tx: Tx, schoolId: string, id: string): Promise<void> {
  const deleted = await explainConstraints(tx.em.nativeDelete(Subject, { id, schoolId }), {
    exam_school_id_subject_id_fkey: new Problem(
      'in-use',
      t('This subject has exams, so it cannot be deleted'),
    ),
  });
  if (deleted === 0) throw notFound('Subject');
  announce(tx, schoolId, { stale: [{ key: 'exams' }] });
}

async function store(tx: Tx, { schoolId, name }: Subject): Promise<void> {
  await explainConstraints(tx.em.flush(), {
    subject_name_unique: fieldProblem(
      'duplicate',
      'name',
      t('There is already a subject called {{name}}', { name }),
    ),
  });
  announce(tx, schoolId, { stale: [{ key: 'exams' }] });
}
