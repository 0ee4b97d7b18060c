import type { Reply } from '#contracts/routes';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { t } from '#domain/language';
import { onlyRow } from '#platform/run-statement';
import type { Sql } from '#platform/sql';
import { Problem } from '../../http/problem.js';
import { readSchoolDay } from '../../school/settings/find-school.js';

export async function findHolder(
  sql: Sql,
  schoolId: string,
  code: string,
): Promise<Reply<'GET /cards/holder'>> {
  const { today } = await readSchoolDay(sql, schoolId);
  const [holder] = await sql.query(
    `select student.id as student_id, student.name, ${CLASS_NAME} as "class_name!"
     from card join student on student.id = card.student_id
     join enrolment e on e.student_id = student.id and ${enrolledOn('e', '$3')}
     join class on class.id = e.class_id
     where (card.school_id, card.code) = ($1, $2)`,
    [schoolId, code, today],
  );
  if (!holder) throw new Problem('not-found', t('No pupil of this school has that card now.'));
  return holder;
}

export async function readScanning(
  sql: Sql,
  schoolId: string,
): Promise<Reply<'GET /gate/scanning'>> {
  const cards = await sql.query(
    `select md5(string_agg(code, '' order by code)) as cards_version from card where school_id = $1`,
    [schoolId],
  );
  const missing = await sql.query(
    `select distinct student_id from issue where school_id = $1 and kind = 'missing' and not accounted_for`,
    [schoolId],
  );
  return { ...onlyRow(cards), missing };
}
