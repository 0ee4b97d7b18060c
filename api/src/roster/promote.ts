import { randomUUID } from 'node:crypto';
import type { Promotion } from '#contracts/pupils';
import { addDays, dayIn, formatDay } from '#domain/days';
import { GRADES } from '#domain/grades';
import { t } from '#domain/language';
import { Enrolment } from '#platform/entities/roster';
import { School, SchoolClass } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { carryHistory, type Move } from '#core/attendance/carry-history';
import { lockClasses } from '#core/attendance/lock-classes';
import { requireOwnClasses } from '../access/find-class.js';
import { fieldProblem } from '../http/problem.js';
import { readSchoolDay } from '../school/find-school.js';
import { lockSchool } from '../school/lock-school.js';
import {
  findClassNamed,
  planPromotion,
  type PromotionRequest,
  type Seat,
} from './plan-promotion.js';
import { BY_ROLL_NUMBER } from './roster-sql.js';

/** Two promotions closer than this would be one year's, made twice. */
const SHORTEST_YEAR_DAYS = 180;

/** Ends each open enrolment on the eve of `from` and starts the next, so past years stay as they were. */
export async function promote(
  tx: Tx,
  schoolId: string,
  request: PromotionRequest,
): Promise<Promotion> {
  const { em } = tx;
  const { from } = request;
  await lockSchool(tx, schoolId);
  const { school, today } = await readSchoolDay(tx, schoolId);
  if (from < addDays(today, -366) || from > addDays(today, 366)) {
    throw fieldProblem(
      'invalid-input',
      'from',
      t('The new year must start within a year of today'),
    );
  }
  const earlier = school.promotedOn;
  if (earlier && from !== earlier && from < addDays(earlier, SHORTEST_YEAR_DAYS)) {
    throw fieldProblem(
      'duplicate',
      'from',
      t('Pupils were already promoted from {{day}}. {{advice}}', {
        day: `${formatDay(earlier)} ${earlier.slice(0, 4)}`,
        advice:
          earlier > today
            ? t('Please take that back first.')
            : t('Please move single pupils by transfer.'),
      }),
    );
  }
  await requireOwnClasses(
    tx,
    schoolId,
    request.classes.map(({ classId }) => classId),
    'classes',
  );
  const classes = await em.find(SchoolClass, { schoolId });
  await lockClasses(
    tx,
    classes.map(({ id }) => id),
  );
  const seats = await tx.query<Seat>(
    `select student.id, student.name, e.roll_no, e.id as enrolment_id, e.class_id, e.last_day
     from student join enrolment e on e.student_id = student.id join class on class.id = e.class_id
     where student.school_id = $1 and e.first_day < $2 and coalesce(e.last_day, 'infinity') >= $2
     order by array_position($3, grade), section, ${BY_ROLL_NUMBER}`,
    [schoolId, from, GRADES],
  );
  const plan = planPromotion(classes, seats, request);
  if (!request.dryRun && seats.length > 0) {
    await applyPromotion(tx, school, classes, seats, plan, from);
    school.promotedOn = from;
  }
  return plan;
}

async function applyPromotion(
  tx: Tx,
  school: School,
  classes: SchoolClass[],
  seats: Seat[],
  plan: Promotion,
  day: string,
): Promise<void> {
  const { em } = tx;
  const schoolId = school.id;
  const seatOf = new Map(seats.map((seat) => [seat.id, seat]));
  const moves: Move[] = [];
  const starting = [];

  for (const { classId, to, pupils } of plan.classes) {
    for (const { id: studentId, rollNo, outcome } of pupils) {
      const { enrolmentId = '', lastDay } = seatOf.get(studentId) ?? {};
      const from = { enrolmentId, classId };
      if (outcome === 'promote' && to && !findClassNamed(classes, to)) {
        classes.push(em.create(SchoolClass, { id: randomUUID(), schoolId, ...to }));
      }
      const nextClass = outcome === 'promote' && to ? findClassNamed(classes, to) : undefined;
      const next =
        outcome === 'leave'
          ? from
          : { enrolmentId: randomUUID(), classId: nextClass?.id ?? classId };
      moves.push({ studentId, day, from, to: next });
      if (next !== from)
        starting.push({
          id: next.enrolmentId,
          schoolId,
          studentId,
          classId: next.classId,
          rollNo,
          firstDay: day,
          lastDay,
        });
    }
  }
  await em.flush();
  await tx.query(
    `with noted as (
       update student set promoted_on = $2, last_day_before_promotion = e.last_day
       from enrolment e where e.id = any($1) and e.student_id = student.id)
     update enrolment set last_day = $2::date - 1 where id = any($1)`,
    [seats.map(({ enrolmentId }) => enrolmentId), day],
  );
  await em.insertMany(Enrolment, starting);
  await carryHistory(tx, schoolId, moves, dayIn(tx.now, school.timeZone));
}
