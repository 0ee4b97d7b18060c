import { School, Staff } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { FAMILIES, PUPILS } from './names.js';
import { DEMO, demoId } from './school.js';

/** `best` is about the highest percentage there, so that class, city and state toppers differ. */
export const OTHER_SCHOOLS = [
  { name: 'Amaltas Public School', city: 'New Delhi', principalName: 'Ravi Kaul', best: 97 },
  { name: 'Neem Tree Academy', city: 'New Delhi', principalName: 'Leela Rao', best: 95 },
  { name: 'Palash Vidyalaya', city: 'North Delhi', principalName: 'Imran Ali', best: 100 },
].map((school) => ({ ...school, id: demoId(`school ${school.name}`) }));

const PUPILS_IN_A_CLASS = 8;

/** Small schools with one section of each of the demo's grades. They keep marks, not attendance. */
export async function createOtherSchools(tx: Tx, firstDay: string): Promise<void> {
  for (const [index, { id, name, city, principalName }] of OTHER_SCHOOLS.entries()) {
    const headId = demoId(`head ${name}`);
    await tx.em.insert(School, {
      id,
      name,
      principalName,
      address: `${index + 1} Demo Lane, ${city}`,
      phone: String(5_551_000_000 + index),
      estdYear: 2005 + index,
      state: 'Delhi',
      city,
      attendanceEnabled: false,
      isDemo: true,
      approvedAt: tx.now,
      createdAt: tx.now,
    });
    await tx.query(
      `insert into account (id, user_type, name, email, password_hash, state, city, is_demo,
         email_confirmed_at, created_at)
       select $1, user_type, $2, $3, password_hash, state, $4, true, $5, $5 from account where id = $6`,
      [headId, name, `school${index + 2}@demo.example`, city, tx.now, DEMO.headId],
    );
    await tx.em.insert(Staff, { accountId: headId, schoolId: id, role: 'head' });
  }

  await tx.query(
    `with new_class as (
       insert into class (id, school_id, grade, section)
       select distinct md5(school_id || grade)::uuid, school_id, grade, 'A'
       from unnest($1::uuid[]) as other (school_id), (select grade from class where school_id = $2) as grades
       returning id, school_id
     ), pupil as materialized (
       select md5(id::text || roll)::uuid as id, school_id, id as class_id, roll
       from new_class, generate_series(1, $3::int) as roll
     ), new_student as (
       insert into student (id, school_id, name)
       select id, school_id, ($4::text[])[roll * 3] || ' ' || ($5::text[])[get_byte(uuid_send(id), 0) % 30 + 1]
       from pupil
     )
     insert into enrolment (id, school_id, student_id, class_id, roll_no, first_day)
     select md5(id::text)::uuid, school_id, id, class_id, roll::text, $6 from pupil`,
    [
      OTHER_SCHOOLS.map(({ id }) => id),
      DEMO.schoolId,
      PUPILS_IN_A_CLASS,
      PUPILS,
      FAMILIES,
      firstDay,
    ],
  );
}
