import type { Custody } from '#contracts/school/custody';
import type { Sql } from '#platform/sql';

/** By pupil. The caller has checked that its reader may know who is barred. */
export async function readCustody(sql: Sql, studentIds: string[]): Promise<Map<string, Custody>> {
  const pupils = await sql.query(
    `select student.id, photo.id as photo_id, way_home,
       custody_note is not null and custody_read_at is null as "ask_office!",
       exists (select from bus_rider where student_id = student.id and direction = 'home') as rides_home
     from student
     left join photo on photo.student_id = student.id
     left join pupil_safety on pupil_safety.student_id = student.id
     where student.id = any($1)`,
    [studentIds],
  );
  const adults = await sql.query(
    `select student_id as "student_id!", id as "id!", name, relation, standing as "standing!", photo_id
     from custody_adult where student_id = any($1) order by position, name, id`,
    [studentIds],
  );
  const byPupil = Map.groupBy(adults, ({ studentId }) => studentId);
  return new Map(
    pupils.map(({ id, ridesHome, ...pupil }) => [
      id,
      {
        ...pupil,
        ...(ridesHome && { ridesHome }),
        adults: (byPupil.get(id) ?? []).map(({ studentId: _, ...adult }) => adult),
      },
    ]),
  );
}
