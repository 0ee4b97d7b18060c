import { type Grade, GRADES } from '#domain/grades';
import { PromotionClass, PromotionPupil } from '#platform/entities/promotions';
import { SchoolClass } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { enrolledOn } from '../roster/enrolment-sql.js';
import { type Choices, destinationOf, type Seat } from './plan-promotion.js';

/** The first day of the promotion that the school has booked, if it has yet to start. */
export async function readWaitingDay(sql: Sql, schoolId: string): Promise<string | null> {
  const [waiting] = await sql.query(
    'select first_day from promotion where school_id = $1 and started_at is null',
    [schoolId],
  );
  return waiting?.firstDay ?? null;
}

/** Whom a promotion on that day concerns: those whose enrolment runs from its eve into it, once. */
export function readSeats(sql: Sql, schoolId: string, day: string): Promise<Seat[]> {
  return sql.query(
    `select student.id, student.name, e.roll_no, e.id as enrolment_id, e.class_id
     from class join enrolment e on e.class_id = class.id join student on student.id = e.student_id
     where class.school_id = $1 and ${enrolledOn('e', '$2')} and e.first_day < $2
       and student.promoted_on is distinct from $2
     order by array_position($3, grade), section, length(e.roll_no), e.roll_no, student.name, student.id`,
    [schoolId, day, GRADES],
  );
}

export async function readChoices(
  { em }: Sql,
  schoolId: string,
  classes: SchoolClass[],
): Promise<Choices> {
  const destinations = await em.find(PromotionClass, { schoolId });
  return {
    classes: destinations.map(({ classId, toClassId }) => {
      const to = classes.find(({ id }) => id === toClassId);
      return { classId, to: to ? { grade: to.grade, section: to.section } : null };
    }),
    pupils: await em.find(PromotionPupil, { schoolId }),
  };
}

export interface WaitingPromotion {
  day: string;
  /** Where the class goes; null if it leaves the school. */
  destination: (classId: string) => { grade: Grade; section: string } | null;
  /** The class that the plan gives a pupil who is in `classId` on its eve; null for a leaver. */
  nextClass: (studentId: string, classId: string) => { grade: Grade; section: string } | null;
}

export async function readWaitingPromotion(
  sql: Sql,
  schoolId: string,
): Promise<WaitingPromotion | null> {
  const day = await readWaitingDay(sql, schoolId);
  if (!day) return null;
  const classes = await sql.em.find(SchoolClass, { schoolId });
  const choices = await readChoices(sql, schoolId, classes);
  const outcomes = new Map(choices.pupils.map(({ studentId, outcome }) => [studentId, outcome]));
  const destinations = new Map(
    classes.map((each) => [each.id, { own: each, next: destinationOf(each, classes, choices) }]),
  );
  return {
    day,
    destination: (classId) => destinations.get(classId)?.next ?? null,
    nextClass(studentId, classId) {
      const outcome = outcomes.get(studentId);
      const { own, next } = destinations.get(classId) ?? {};
      const to = outcome === 'hold' ? own : next;
      return to && outcome !== 'leave' ? { grade: to.grade, section: to.section } : null;
    },
  };
}
