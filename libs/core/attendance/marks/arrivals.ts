import { wallClock } from '#domain/days';
import type { Tx } from '#platform/sql';
import { type ClassDay, columnsOf } from './marking.js';
import { isBeingChecked, markOn } from './mark-sql.js';
import { contactsOf } from '../../messages/delivery/recipients.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import { tellOnce } from '../../messages/delivery/tell-once.js';

/** Once a day, to parents who asked, when the school marks their child in on the day itself. */
export async function tellOfArrivals(tx: Tx, days: ClassDay[]): Promise<void> {
  const arrivals = await tx.query(
    `select distinct e.school_id, e.student_id, m.date, m.status, m.marked_at, school.name as school, school.time_zone,
       (select name from student where id = e.student_id) as "pupil!"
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
       and not exists (
         select from issue where student_id = m.student_id
           and (date = m.date or kind = 'missing' and not accounted_for) offset 0)
       -- A register that waited on a phone may arrive after the child has gone home.
       and not exists (
         select from sighting where student_id = m.student_id and date = m.date and kind = 'released' offset 0)`,
    [...columnsOf(days), tx.now],
  );
  const fresh = await tellOnce(tx, arrivals, (each) => ({ ...each, what: 'arrival' }));
  for (const { schoolId, studentId, markedAt, timeZone, ...facts } of fresh) {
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
