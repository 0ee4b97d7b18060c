import type { Parsed } from '#contracts/routes';
import type { CardSheet } from '#contracts/safety/cards';
import { makeCards } from '#core/safety/cards/make-cards';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { dayIn } from '#domain/days';
import { GRADES } from '#domain/grades';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { findClass } from '../../school/access/find-class.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { findBus } from '../../school/buses/find-bus.js';

/** Printing again gives the same cards, so a jammed printer costs nobody theirs. */
export async function printCards(
  tx: Tx,
  caller: StaffCaller,
  { classId, busId, studentId }: Parsed<'POST /cards', 'body'>,
): Promise<CardSheet> {
  const { schoolId, barredFrom } = caller;
  if (classId) await findClass(tx, caller, classId);
  if (busId) await findBus(tx, caller, busId);
  if (studentId) await findPupil(tx, caller, studentId);
  const { name, phone, timeZone } = await tx.em.findOneOrFail(School, schoolId);
  const pupils = await tx.query(
    `select student.id as student_id, student.name, ${CLASS_NAME} as "class_name!", e.roll_no
     from enrolment e join student on student.id = e.student_id join class on class.id = e.class_id
     where e.school_id = $1 and ${enrolledOn('e', '$2')} and student.id <> all($3)
       and ($4::uuid is null or class.id = $4) and ($5::uuid is null or student.id = $5)
       and ($6::uuid is null or student.id in (select student_id from bus_rider where bus_id = $6))
     order by array_position($7::text[], grade), section, student.name, e.roll_no`,
    [schoolId, dayIn(tx.now, timeZone), barredFrom, classId, studentId, busId, [...GRADES]],
  );
  const ids = pupils.map((pupil) => pupil.studentId);
  await makeCards(tx, schoolId, ids);
  const cards = await tx.query('select student_id, code from card where student_id = any($1)', [
    ids,
  ]);
  const codes = new Map(cards.map((each) => [each.studentId, each.code]));
  return {
    school: { name, phone },
    items: pupils.flatMap((pupil) => {
      const card = codes.get(pupil.studentId);
      return card ? { ...pupil, card } : [];
    }),
  };
}
