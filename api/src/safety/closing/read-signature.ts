import type { Closing } from '#contracts/safety/closing';
import type { ClosingShift } from '#core/safety/closing/closing-shifts';
import { readWhereabouts } from '#core/safety/sightings/read-whereabouts';
import { wordsOf } from '#core/safety/sightings/tell-of-sightings';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { figuresOf } from '#domain/closing-standings';
import { t } from '#domain/language';
import { describeVoidReason } from '#domain/safety/void-reasons';
import { describeSighting } from '#domain/sightings';
import { SignedDay } from '#platform/entities/closing';
import type { Sql } from '#platform/sql';

type Signature = NonNullable<Closing['signature']>;

/** The day as it was signed, which never changes, and what has arrived since. */
export async function readSignature(
  sql: Sql,
  shift: ClosingShift,
  barredFrom: string[],
): Promise<Signature | null> {
  const { schoolId, date, shiftId } = shift;
  const signed = await sql.em.findOne(SignedDay, { schoolId, date, shiftId });
  if (!signed) return null;
  const pupils = await sql.query(
    `select student_id, name, class_name, standing
     from signed_day_pupil join student on student.id = student_id
     where signed_day_id = $1 and student_id <> all($2) order by class_name, name`,
    [signed.id, barredFrom],
  );
  return {
    ...figuresOf(signed.counts),
    ...{ by: signed.signerName, at: signed.signedAt.toISOString(), note: signed.note ?? null },
    pupils,
    ...(await readLater(sql, shift, signed.signedAt, pupils, barredFrom)),
  };
}

async function readLater(
  sql: Sql,
  { date, classes }: ClosingShift,
  signedAt: Date,
  wereOpen: { studentId: string }[],
  barredFrom: string[],
): Promise<Pick<Signature, 'later' | 'laterAtStops'>> {
  // A busload's handovers follow nearly every signature, and would bury what matters.
  const rows = await sql.query(
    `select e.student_id, student.name, e.class_id,
       bool_and(kind = 'released' and run_id is not null and handed_to <> 'barred')
         and e.student_id <> all($4) as is_at_stop
     from enrolment e join student on student.id = e.student_id
     join sighting s on (s.student_id, s.date) = (e.student_id, $2) and s.arrived_at > $3
     where e.class_id = any($1) and ${enrolledOn('e', '$2')} and e.student_id <> all($5)
     group by e.student_id, student.name, e.class_id order by student.name`,
    [
      classes.map(({ id }) => id),
      date,
      signedAt,
      wereOpen.map(({ studentId }) => studentId),
      barredFrom,
    ],
  );
  const pupils = rows.filter(({ isAtStop }) => !isAtStop);
  const days = await readWhereabouts(
    sql,
    pupils.map(({ studentId }) => studentId),
    date,
  );

  const later = pupils.flatMap(({ studentId, name, classId }) => {
    const className = classes.find(({ id }) => id === classId)?.name ?? '';
    const entries = (days.get(studentId)?.record.sightings ?? []).flatMap((each) => {
      const said = { ...each, text: describeSighting(name, wordsOf(each)) };
      if (!each.voidedBy) return [said];
      const { by, reason, observedAt, arrivedAt } = each.voidedBy;
      const values = { by, name, reason: describeVoidReason(reason ?? '') };
      const text = t('{{by}} took back a sighting of {{name}}: {{reason}}', values);
      return [said, { observedAt, arrivedAt, text }];
    });
    return entries
      .filter(({ arrivedAt }) => arrivedAt > signedAt)
      .map(({ observedAt, arrivedAt, text }) => ({
        ...{ studentId, name, className, text },
        ...{ at: observedAt.toISOString(), arrivedAt: arrivedAt.toISOString() },
      }));
  });
  later.sort((a, b) => a.arrivedAt.localeCompare(b.arrivedAt));
  return { later, laterAtStops: rows.length - pupils.length };
}
