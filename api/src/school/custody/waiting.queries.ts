import type { CustodyWaiting } from '#contracts/school/safety-notes';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { comingEnrolment } from '#core/school/roster/enrolment-sql';
import type { Sql } from '#platform/sql';
import { readBars } from '#core/school/bars/read-bars';
import { readSchoolDay } from '../settings/find-school.js';
import { cautionOf } from './cautions.js';
import { readCollectors, viewOf } from './collectors.queries.js';

/** Of each kind. The next come up as these are dealt with. */
const SHOWN = 20;

/** What the office has yet to look at, for pupils who have not left. */
export async function readWaiting(sql: Sql, schoolId: string): Promise<CustodyWaiting> {
  const { today } = await readSchoolDay(sql, schoolId);
  const pupils = await sql.query(
    `with unread as (
       select student_id, custody_note from pupil_safety
       where school_id = $1 and custody_note is not null and custody_read_at is null)
     select student.id as student_id, student.name as pupil, ${CLASS_NAME} as class_name,
       unread.custody_note as note
     from student join ${comingEnrolment('$2::date')} e on true
     join class on class.id = e.class_id
     left join unread on unread.student_id = student.id
     where student.id in (
       select student_id from unread
       union select student_id from collector c where school_id = $1 and (approved_at is null
         or exists (select from bar where bar.student_id = c.student_id)))
     order by student.name, student.id`,
    [schoolId, today],
  );
  const notes = pupils.flatMap(({ note, ...pupil }) => (note === null ? [] : { ...pupil, note }));
  const byId = new Map(pupils.map(({ note: _, ...pupil }) => [pupil.studentId, pupil]));
  const bars = await readBars(sql, [...byId.keys()]);

  const collectors = (await readCollectors(sql, [...byId.keys()])).flatMap((each) => {
    const caution = cautionOf(each, bars);
    const pupil = byId.get(each.studentId);
    const waits = !each.mayCollect || (caution !== null && each.isOlderThanBar);
    return pupil && waits ? { ...pupil, collector: viewOf(each, caution) } : [];
  });
  // One who is approved and in doubt can collect today.
  collectors.sort((a, b) => a.collector.status.localeCompare(b.collector.status));
  return {
    notes: notes.slice(0, SHOWN),
    unreadNotes: notes.length,
    collectors: collectors.slice(0, SHOWN),
    waitingCollectors: collectors.length,
  };
}
