import type { Tx } from '#platform/sql';
import { CLASS_NAME } from '../../school/roster/class-name-sql.js';
import { FAMILIES, GUARDIANS } from './names.js';
import { DEMO, demoId } from './school.js';

/** Gives each of the seeded classes that has no teacher one of its own, with the demo's password. */
export async function addDemoTeachers(tx: Tx): Promise<void> {
  const classes = await tx.query(
    `select id, ${CLASS_NAME} as name,
       exists (select from class_teacher where class_id = class.id and only_on is null) as is_taught
     from class where school_id = $1 order by grade, section`,
    [DEMO.schoolId],
  );
  const teachers = classes
    .filter(({ id, name }) => id === demoId(`class ${name}`))
    .map(({ id, name, isTaught }, index) => ({
      isTaught,
      id: demoId(`teacher ${name}`),
      class_id: id,
      name: [GUARDIANS, FAMILIES].map((names) => names[(index + 3) % names.length]).join(' '),
      email: `teacher.${name.toLowerCase()}@demo.example`,
    }))
    .filter(({ isTaught }) => !isTaught);
  await tx.query(
    `with teacher as (
       select * from jsonb_to_recordset($1) as t(id uuid, class_id uuid, name text, email text)
     ), accounts as (
       insert into account (id, user_type, name, email, password_hash, state, city, is_demo,
         email_confirmed_at, created_at)
       select t.id, user_type, t.name, t.email, password_hash, state, city, true, $4, $4
       from teacher t, account head where head.id = $3
       on conflict (id) do update set name = excluded.name, suspended_at = null
     ), members as (
       insert into staff (account_id, school_id, role) select id, $2, 'teacher' from teacher
       on conflict do nothing)
     insert into class_teacher (id, school_id, class_id, account_id)
     select gen_random_uuid(), $2, class_id, id from teacher`,
    [JSON.stringify(teachers), DEMO.schoolId, DEMO.headId, tx.now],
  );
}
