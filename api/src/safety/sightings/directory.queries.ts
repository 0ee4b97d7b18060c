import type { Directory } from '#contracts/safety/sightings';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { dayIn } from '#domain/days';
import { GRADES } from '#domain/grades';
import { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';

/** Every member of staff may read this, so it holds only what it takes to tell who a child is. */
export async function readDirectory(sql: Sql, schoolId: string): Promise<Directory> {
  const { name, phone, timeZone } = await sql.em.findOneOrFail(School, schoolId);
  const date = dayIn(sql.now, timeZone);
  const rows = await sql.query(
    `select ${CLASS_NAME} as "class_name!", e.class_id, student.id, student.name, photo.id as photo_id,
       card.code as card,
       case when count(*) over (partition by class.id, lower(student.name)) > 1 then e.roll_no end as roll_no
     from enrolment e
     join student on student.id = e.student_id
     join class on class.id = e.class_id
     left join photo on photo.student_id = student.id
     left join card on card.student_id = student.id
     where e.school_id = $1 and ${enrolledOn('e', '$2')}
     order by array_position($3::text[], grade), section, student.name, e.roll_no`,
    [schoolId, date, [...GRADES]],
  );
  const classes = [...Map.groupBy(rows, ({ classId }) => classId)].map(([id, pupils]) => ({
    id,
    name: pupils[0]?.className ?? '',
    pupils: pupils.map(({ className: _, classId: __, rollNo, card, ...pupil }) => ({
      ...pupil,
      rollNo: rollNo ?? undefined,
      card: card ?? undefined,
    })),
  }));
  return { date, school: { name, phone, timeZone }, classes };
}
