import type { Reply } from '#contracts/routes';
import type { Reach } from '#contracts/school/settings';
import { addDays } from '#domain/days';
import { t } from '#domain/language';
import { isWithin } from '#domain/school/calendar';
import type { Closure } from '#platform/entities/schools';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { lockSchool } from '#core/school/settings/school';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';
import { isLeft } from '../circulars/read-reach.js';
import { readSchoolDay } from '../settings/find-school.js';
import { classesOf, findClosure, recountDays } from './closures.js';
import { openingsOf, reachOf, tellFamilies } from './tell-families.js';

type Reopening = Reply<'PATCH /calendar/closures/:id'>;

export async function shortenClosure(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  lastDay: string,
): Promise<Reopening> {
  const { schoolId } = caller;
  await lockSchool(tx, schoolId);
  const closure = await findClosure(tx, schoolId, id);
  if (lastDay < closure.firstDay)
    throw fieldProblem(
      'invalid-input',
      'to',
      t('That is before the closure begins. Cancel it instead.'),
    );
  if (lastDay > closure.lastDay)
    throw fieldProblem('invalid-input', 'to', t('To stay closed for longer, add another closure.'));
  const notReached = await reopenAfter(tx, caller, closure, lastDay);
  return { message: t('Closure shortened'), notReached };
}

/**
 * A closure that has begun ends yesterday, since its past days really were closed. One that is
 * over was entered by mistake and goes whole, unless this is the same request a second time.
 */
export async function cancelClosure(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  withPastDays: boolean,
): Promise<Reopening> {
  const { schoolId } = caller;
  await lockSchool(tx, schoolId);
  const closure = await findClosure(tx, schoolId, id);
  const { firstDay, lastDay, cutShort } = closure;
  const { today } = await readSchoolDay(tx, schoolId);
  const keepsPast = !withPastDays && firstDay < today && (lastDay >= today || cutShort);
  const notReached = await reopenAfter(
    tx,
    caller,
    closure,
    addDays(keepsPast ? today : firstDay, -1),
  );
  const message = keepsPast
    ? t('Closure ended. Its past days stay closed.')
    : t('Closure cancelled');
  return { message, notReached };
}

/** Opens the days after `lastDay`, and gives the pupils whose families cannot be told of it. */
async function reopenAfter(
  tx: Tx,
  caller: StaffCaller,
  closure: Closure,
  lastDay: string,
): Promise<Reach['notReached']> {
  if (lastDay >= closure.lastDay) return [];
  const { schoolId } = closure;
  const day = await readSchoolDay(tx, schoolId);
  const classes = await classesOf(tx, closure);
  const reopened = { from: addDays(lastDay, 1), to: closure.lastDay };

  recountDays(tx, schoolId, classes, reopened);
  // Today's marks raised nothing while the day was closed.
  if (isWithin(day.today, reopened))
    for (const { id } of classes)
      enqueue(tx, schoolId, 'compare', { classId: id, date: day.today });

  const openings = closure.familiesTold
    ? await openingsOf(tx, closure, classes, reopened, day.today)
    : [];
  const notReached = new Map<string, Reach['notReached'][number]>();
  for (const news of openings) {
    const pupils = await reachOf(tx, caller, await tellFamilies(tx, caller, closure, news));
    for (const pupil of pupils.filter(isLeft)) notReached.set(pupil.studentId, pupil);
  }

  if (lastDay < closure.firstDay) tx.em.remove(closure);
  else Object.assign(closure, { lastDay, cutShort: true });
  return [...notReached.values()];
}
