import type { PromotionState } from '#contracts/school/pupils';
import { SchoolClass } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { planPromotion } from '#core/school/promotion/plan-promotion';
import { readChoices, readSeats, readWaitingDay } from '#core/school/promotion/promotion.queries';
import { readSchoolDay } from '../settings/find-school.js';

export async function readPromotionState(sql: Sql, schoolId: string): Promise<PromotionState> {
  const { school, today } = await readSchoolDay(sql, schoolId);
  const from = school.promotedOn ?? null;
  if (!from) return { from, canTakeBack: false, waiting: null };
  if (!(await readWaitingDay(sql, schoolId))) {
    const canTakeBack = !(await newClassesHaveMarks(sql, schoolId, from, today));
    return { from, canTakeBack, waiting: null };
  }
  const classes = await sql.em.find(SchoolClass, { schoolId });
  const seats = await readSeats(sql, schoolId, from);
  const waiting = planPromotion(classes, seats, await readChoices(sql, schoolId, classes));
  return { from, canTakeBack: true, waiting };
}

/**
 * Whether a register or exam marks were saved for promoted pupils since the promotion started.
 * Leave, and marks that came along from the old classes, do not count.
 */
export async function newClassesHaveMarks(
  sql: Sql,
  schoolId: string,
  day: string,
  today: string,
): Promise<boolean> {
  const marked = await sql.query(
    `select from student left join promotion p using (school_id)
     where student.school_id = $1 and promoted_on = $2 and (
       exists (
         select from mark where student_id = student.id and date between $2 and $3
           and side = 'school' and status <> 'leave' and marked_at > coalesce(p.started_at, '-infinity'))
       or exists (
         select from score join exam on exam.id = exam_id where student_id = student.id
           and exam.date between $2 and $3 and entered_at > coalesce(p.started_at, '-infinity')))
     limit 1`,
    [schoolId, day, today],
  );
  return marked.length > 0;
}
