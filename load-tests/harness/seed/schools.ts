import { addDays, wallClock } from '#domain/days';
import { GRADES } from '#domain/grades';
import type { Ladders } from '#domain/safety/ladder';
import { progress } from '../../../cli/launcher/bootstrap/console.js';
import type { Database, Sql } from '../rig/database.js';
import { clearEarlierRun } from './clear.js';
import {
  CLASSES_A_SCHOOL,
  DOMAIN,
  type Person,
  PUPILS_A_CLASS,
  PUPILS_A_SCHOOL,
  sqlId as id,
} from './people.js';

/** How far back the pupils have been enrolled. */
export const PAST_DAYS = 6000;

/**
 * Schools of 1,200, with every member of staff and one parent a pupil signed in. The last school may
 * have more classes than the others. Gives their today.
 */
export async function seedSchools(
  db: Database,
  schools: number,
  ladders: Partial<Ladders> = {},
  classesOfLast = CLASSES_A_SCHOOL,
): Promise<string> {
  const size = { schools, classes: (schools - 1) * CLASSES_A_SCHOOL + classesOfLast };
  progress(`Seeding ${(size.classes * PUPILS_A_CLASS).toLocaleString('en')} pupils`);
  // The zone in which the bell is ringing now, so that no run meets midnight. Etc's signs are reversed.
  const hoursBehind = ((new Date().getUTCHours() - 8 + 36) % 24) - 12;
  const timeZone = `Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}`;
  const { day: today, time } = wallClock(new Date(), timeZone);
  // The academic year is in its last month, so that dashboards have the most to read.
  const yearStartMonth = (Number(today.slice(5, 7)) % 12) + 1;

  await db.transaction(async (sql) => {
    await clearEarlierRun(sql);
    await sql.query(
      `insert into school (id, name, principal_name, address, phone, estd_year, state, city, time_zone,
         bell_time, year_start_month, week, ladders, approved_at, created_at)
       select ${id('school', 'n')}, 'Load Test School ' || n, 'Head ' || n, n || ' Test Road',
         5000000000 + n, 1990, 'Delhi', 'New Delhi', $1, $2, $3,
         '{"days": [0, 1, 2, 3, 4, 5, 6], "offs": []}', $4, now(), now()
       from generate_series(0, ${schools - 1}) n`,
      [timeZone, time, yearStartMonth, ladders],
    );
    await addPeople(sql, 'admin', 1);
    await addStaff(sql, size);
    await addFamilies(sql, size, addDays(today, -PAST_DAYS));
  });
  // Not the empty tables: a plan that is made for none of their rows would outlast their filling.
  await db.query(`vacuum analyze school, account, session, staff, class, class_teacher,
    student, enrolment, contact, student_contact, guardian_link`);
  return today;
}

interface Size {
  schools: number;
  classes: number;
}

/** SQL for the number of the school that has the `n`th of something. */
function schoolNo({ schools }: Size, aSchool: number): string {
  return `least(n / ${aSchool}, ${schools - 1})`;
}

/** No password fits these accounts. */
async function addPeople(sql: Sql, person: Person, people: number): Promise<void> {
  const userType = person === 'parent' || person === 'admin' ? person : 'school';
  await sql.query(
    `with added as (
       insert into account (id, email, name, user_type, password_hash, is_demo, email_confirmed_at, created_at)
       select ${id(person, 'n')}, '${person}' || n || '@${DOMAIN}', initcap('${person} ' || n),
         '${userType}', '', false, now(), now()
       from generate_series(0, ${people - 1}) n returning id)
     insert into session (id, account_id, created_at, refreshed_at)
     select id, id, now(), now() from added`,
  );
}

async function addStaff(sql: Sql, size: Size): Promise<void> {
  const aSchool = { head: 1, office: 1, teacher: CLASSES_A_SCHOOL };
  for (const role of ['head', 'office', 'teacher'] as const) {
    const people = role === 'teacher' ? size.classes : size.schools;
    await addPeople(sql, role, people);
    await sql.query(
      `insert into staff (account_id, school_id, role)
       select ${id(role, 'n')}, ${id('school', schoolNo(size, aSchool[role]))}, '${role}'
       from generate_series(0, ${people - 1}) n`,
    );
  }
  const number = schoolNo(size, CLASSES_A_SCHOOL);
  const school = id('school', number);
  const classes = `from generate_series(0, ${size.classes - 1}) n`;
  await sql.query(
    `insert into class (id, school_id, grade, section)
     select ${id('class', 'n')}, ${school}, ($1::text[])[n % ${CLASSES_A_SCHOOL} / 3 + 1],
       concat(chr(65 + n % 3), nullif(n / ${CLASSES_A_SCHOOL} - ${number}, 0)) ${classes}`,
    [GRADES.slice(GRADES.indexOf('1st'))],
  );
  await sql.query(
    `insert into class_teacher (id, school_id, class_id, account_id)
     select gen_random_uuid(), ${school}, ${id('class', 'n')}, ${id('teacher', 'n')} ${classes}`,
  );
}

async function addFamilies(sql: Sql, size: Size, firstDay: string): Promise<void> {
  const pupils = size.classes * PUPILS_A_CLASS;
  await addPeople(sql, 'parent', pupils);
  const [pupil, parent] = [id('pupil', 'n'), id('parent', 'n')];
  const inClass = id('class', `n / ${PUPILS_A_CLASS}`);
  const tables = {
    'student (school_id, id, name)': `${pupil}, 'Pupil ' || n`,
    'enrolment (school_id, id, student_id, class_id, roll_no, first_day)': `${id('enrolment', 'n')}, ${pupil}, ${inClass}, n % ${PUPILS_A_CLASS} + 1, '${firstDay}'`,
    'contact (school_id, id, name, email)': `${parent}, 'Parent ' || n, 'parent' || n || '@${DOMAIN}'`,
    'student_contact (school_id, student_id, contact_id, kind, position)': `${pupil}, ${parent}, 'guardian', 0`,
    'guardian_link (school_id, id, account_id, contact_id, student_id, typed_class_id, typed_name, status, created_at)': `gen_random_uuid(), ${parent}, ${parent}, ${pupil}, ${inClass}, 'Pupil ' || n, 'active', now()`,
  };
  for (const [table, values] of Object.entries(tables)) {
    await sql.query(
      `insert into ${table} select ${id('school', schoolNo(size, PUPILS_A_SCHOOL))}, ${values}
       from generate_series(0, ${pupils - 1}) n`,
    );
  }
}
