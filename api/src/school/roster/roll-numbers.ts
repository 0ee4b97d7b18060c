import { t } from '#domain/language';
import type { Enrolment } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { enrolledDuring } from '#core/school/roster/enrolment-sql';
import type { Questions } from './questions.js';

type Seat = Pick<Enrolment, 'studentId' | 'classId' | 'rollNo' | 'firstDay' | 'lastDay'>;

/** The others in the class, from today on, who have the seat's roll number. 07 is 7. */
function findRollHolders(
  tx: Tx,
  { studentId, classId, rollNo, firstDay, lastDay }: Seat,
  today: string,
) {
  return tx.query(
    `select e.id, student.name from enrolment e join student on student.id = e.student_id
     where class_id = $1 and student_id <> $2 and ltrim(lower(roll_no), '0') = ltrim(lower($3), '0')
       and ${enrolledDuring('e', 'greatest($4::date, $6::date)', "coalesce($5::date, 'infinity')")}
       and coalesce($5::date, 'infinity') >= $6`,
    [classId, studentId, rollNo, firstDay, lastDay, today],
  );
}

/** A roll number has one holder, so it is taken from another only once that is confirmed. */
export async function claimRollNumber(
  tx: Tx,
  seat: Seat,
  today: string,
  questions: Questions,
): Promise<void> {
  const holders = await findRollHolders(tx, seat, today);
  for (const { name } of holders) {
    questions.ask(
      'rollNo',
      t('{{name}} has roll number {{rollNo}}, and will be left without one.', {
        name,
        rollNo: seat.rollNo ?? '',
      }),
    );
  }
  if (holders.length > 0)
    await tx.query('update enrolment set roll_no = null where id = any($1)', [
      holders.map(({ id }) => id),
    ]);
}

/** For a pupil who comes back to a class: they keep their number unless another has it by now. */
export async function yieldRollNumber(tx: Tx, seat: Seat, today: string): Promise<void> {
  if ((await findRollHolders(tx, seat, today)).length > 0) seat.rollNo = null;
}
