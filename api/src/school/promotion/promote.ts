import type { Promotion as Plan } from '#contracts/school/pupils';
import type { Parsed } from '#contracts/routes';
import { addDays } from '#domain/days';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { dayInFull } from '#domain/school/enrolment-days';
import { Promotion, PromotionClass, PromotionPupil } from '#platform/entities/promotions';
import { SchoolClass } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { type Choices, planPromotion } from '#core/school/promotion/plan-promotion';
import {
  readSeats,
  readWaitingPromotion,
  type WaitingPromotion,
} from '#core/school/promotion/promotion.queries';
import { startPromotion } from '#core/school/promotion/start-promotion';
import { classNamed } from '#core/school/roster/class-named';
import type { Moves } from '#core/school/roster/moves';
import { lockSchool, notePromotion } from '#core/school/settings/school';
import { requireOwnClasses } from '../access/find-class.js';
import { fieldProblem, type Problem } from '../../http/problem.js';
import { readSchoolDay } from '../settings/find-school.js';

/** Two promotions closer than this would be one year's, made twice. */
const SHORTEST_YEAR_DAYS = 180;

/** Stores the plan, and starts it at once if its day has come. */
export async function promote(
  tx: Tx,
  schoolId: string,
  request: Parsed<'POST /promotions', 'body'>,
): Promise<{ plan: Plan; moves: Moves | null }> {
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
  const earlier = school.promotedOn ?? (await latestPromotionOfPupils(tx, schoolId));
  const waiting = await readWaitingPromotion(tx, schoolId);
  if (earlier && from !== earlier && (waiting || from < addDays(earlier, SHORTEST_YEAR_DAYS)))
    throw alreadyPromoted(earlier, Boolean(waiting));
  await requireOwnClasses(
    tx,
    schoolId,
    request.classes.map(({ classId }) => classId),
    'classes',
  );
  const classes = await em.find(SchoolClass, { schoolId });
  const seats = await readSeats(tx, schoolId, from);
  const plan = planPromotion(classes, seats, request);
  if (waiting) {
    if (contradicts(plan, request, waiting)) throw alreadyPromoted(from, true);
    return { plan: planPromotion(classes, [], request), moves: null };
  }
  if (request.dryRun || seats.length === 0) return { plan, moves: null };

  await storePlan(tx, schoolId, classes, plan, request);
  notePromotion(school, from);
  announce(tx, schoolId, { stale: [{ key: 'roster' }, { key: 'school' }, { key: 'exams' }] });
  return { plan, moves: await startPromotion(tx, schoolId) };
}

function alreadyPromoted(day: string, isWaiting: boolean): Problem {
  return fieldProblem(
    'duplicate',
    'from',
    t('Pupils were already promoted from {{day}}. {{advice}}', {
      day: dayInFull(day),
      advice: isWaiting
        ? t('Please take that back first.')
        : t('Please move single pupils by transfer.'),
    }),
  );
}

/** A repeat changes nothing, so one that asks for something else must not seem to have worked. */
function contradicts(plan: Plan, choices: Choices, waiting: WaitingPromotion): boolean {
  const nameOf = (to: Plan['classes'][number]['to']) => to && className(to).toLowerCase();
  const named = new Set(choices.pupils.map(({ studentId }) => studentId));
  return plan.classes.some(({ classId, name, to, pupils }) => {
    const isChosen = choices.classes.some((chosen) => chosen.classId === classId);
    const asked = { promote: nameOf(to), hold: name.toLowerCase(), leave: null };
    return pupils.some(
      ({ id, outcome }) =>
        (isChosen || named.has(id)) && asked[outcome] !== nameOf(waiting.nextClass(id, classId)),
    );
  });
}

/** New classes are made at once, so that they can be given teachers and exams before the day. */
async function storePlan(
  tx: Tx,
  schoolId: string,
  classes: SchoolClass[],
  plan: Plan,
  { from, ...choices }: Choices & { from: string },
): Promise<void> {
  const { em } = tx;
  const needed = plan.classes.filter(
    ({ to, createsClass, pupils }) =>
      !to || !createsClass || pupils.some(({ outcome }) => outcome === 'promote'),
  );
  const empty = choices.classes.filter(
    ({ classId }) => !plan.classes.some((each) => each.classId === classId),
  );
  const destinations = [
    ...new Map([...needed, ...empty].map(({ classId, to }) => [classId, to])),
  ].map(([classId, to]) => ({
    schoolId,
    classId,
    toClassId: to && classNamed(tx, schoolId, classes, to, classId).id,
  }));
  await em.flush();
  await em.nativeDelete(Promotion, { schoolId });
  await em.insert(Promotion, { schoolId, firstDay: from });
  await em.insertMany(PromotionClass, destinations);

  const seated = new Set(plan.classes.flatMap(({ pupils }) => pupils.map(({ id }) => id)));
  const outcomes = new Map(choices.pupils.map(({ studentId, outcome }) => [studentId, outcome]));
  await em.insertMany(
    PromotionPupil,
    [...outcomes]
      .filter(([studentId]) => seated.has(studentId))
      .map(([studentId, outcome]) => ({ schoolId, studentId, outcome })),
  );
}

/** Taking back a promotion clears the school's date, but pupils keep that of the one before. */
async function latestPromotionOfPupils(tx: Tx, schoolId: string): Promise<string | null> {
  const [latest] = await tx.query(
    'select max(promoted_on) as day from student where school_id = $1',
    [schoolId],
  );
  return latest?.day ?? null;
}
