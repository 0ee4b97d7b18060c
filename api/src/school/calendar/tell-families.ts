import type { PupilReach } from '#contracts/school/circulars';
import { daysOf, isWithin, type Span, spansOf } from '#domain/school/calendar';
import type { Circular } from '#platform/entities/circulars';
import type { Closure, SchoolClass } from '#platform/entities/schools';
import type { Sql, Tx } from '#platform/sql';
import { startCircular } from '#core/school/circulars/start-circular';
import type { StaffCaller } from '../../http/caller.js';
import { readScope } from '../circulars/circulars.policy.js';
import { readReach } from '../circulars/read-reach.js';
import { audienceOfClasses } from '../circulars/write-notice.js';
import { readSchoolDay } from '../settings/find-school.js';

/** Days on which some classes close, or open after all. */
export interface News extends Span {
  type: 'closure' | 'closure-cancelled';
  classes: SchoolClass[];
  wholeSchool: boolean;
}

/** The news of a closure is a notice like any other, with words of its own. */
export async function tellFamilies(
  tx: Tx,
  { schoolId, accountId: authorId, name: author }: StaffCaller,
  { id, name }: Closure,
  { type: kind, from, to, classes, wholeSchool }: News,
): Promise<Circular> {
  const audience = wholeSchool ? ({ kind: 'school' } as const) : audienceOfClasses(classes);
  const draft = { schoolId, kind, audience, closure: { id, name, from, to }, authorId, author };
  return startCircular(tx, draft, (await readSchoolDay(tx, schoolId)).today);
}

export async function reachOf(
  sql: Sql,
  caller: StaffCaller,
  news: Circular,
): Promise<PupilReach[]> {
  return readReach(sql, news, await readScope(sql, caller));
}

/** The days from today, and the classes, that really open: another closure may still cover some. */
export async function openingsOf(
  sql: Sql,
  closure: Closure,
  classes: SchoolClass[],
  reopened: Span,
  today: string,
): Promise<News[]> {
  const others = await sql.query(
    'select class_id, first_day as "from", last_day as "to" from class_closure where class_id = any($1) and closure_id <> $2',
    [classes.map(({ id }) => id), closure.id],
  );
  const days = daysOf(reopened).filter((day) => day >= today);
  const bySpan = new Map<string, Span & { classes: SchoolClass[] }>();
  for (const schoolClass of classes) {
    const closed = others.filter(({ classId }) => classId === schoolClass.id);
    for (const span of spansOf(days.filter((day) => !closed.some((each) => isWithin(day, each))))) {
      const key = `${span.from} ${span.to}`;
      bySpan.set(key, { ...span, classes: [...(bySpan.get(key)?.classes ?? []), schoolClass] });
    }
  }
  return [...bySpan.values()].map((opening) => ({
    ...opening,
    type: 'closure-cancelled',
    wholeSchool: closure.wholeSchool && opening.classes.length === classes.length,
  }));
}
