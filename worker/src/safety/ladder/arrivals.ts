import { wallClock } from '#domain/days';
import type { Tx } from '#platform/sql';
import { type ClassDay, columnsOf } from '#core/attendance/marks/marking';
import { isBeingChecked, markOn } from '#core/attendance/marks/mark-sql';
import { contactsOf } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';

/** Once a day, to parents who asked, when the school marks their child in on the day itself. */
export async function tellOfArrivals(tx: Tx, days: ClassDay[]): Promise<void> {
  const arrivals = await tx.query(
    `with arrival as (
       select distinct e.school_id, e.student_id, m.date, m.status, m.marked_at, school.name as school, school.time_zone
       from unnest($1::uuid[], $2::date[]) as d(class_id, date)
       join class on class.id = d.class_id
       join school on school.id = class.school_id and d.date = ($3::timestamptz at time zone time_zone)::date
       join enrolment e on e.class_id = class.id
       cross join lateral (
         select from guardian_link l join account a on a.id = l.account_id
         where l.student_id = e.student_id and l.status = 'active'
           and a.alert_choices @> '{"arrival": true}' limit 1) asked
       join ${markOn('d.date', 'school')} m on m.enrolment_id = e.id
       where m.status in ('present', 'late', 'on-duty') and (m.marked_at at time zone time_zone)::date = m.date
         and not ${isBeingChecked('m.student_id', 'm.date')}
         -- An issue has messages of its own.
         and not exists (select from issue where student_id = m.student_id and date = m.date offset 0)
     ), fresh as (
       insert into told_once (school_id, student_id, date, what)
       select school_id, student_id, date, 'arrival' from arrival on conflict do nothing returning student_id)
     select arrival.*, student.name as pupil
     from arrival join fresh using (student_id) join student on student.id = student_id`,
    [...columnsOf(days), tx.now],
  );
  for (const { schoolId, studentId, markedAt, timeZone, ...facts } of arrivals) {
    const asked = (await contactsOf(tx, studentId, ['guardian'])).filter(
      ({ choices }) => choices?.arrival,
    );
    const { time } = wallClock(markedAt, timeZone);
    await sendNotice(tx, { schoolId, approved: true, about: () => [studentId] }, asked, () => ({
      type: 'arrival',
      ...facts,
      time,
    }));
  }
}
