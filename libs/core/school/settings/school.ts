import { randomUUID } from 'node:crypto';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';

type Details = 'name' | 'principalName' | 'address' | 'phone' | 'estdYear' | 'state' | 'city';

/** Gives the school's id. */
export function addSchool(
  { em, now }: Tx,
  school: Pick<School, Details> & Partial<School>,
): Promise<string> {
  return em.insert(School, { id: randomUUID(), createdAt: now, ...school });
}

/** An approved school is in search and may write to families. Each decision undoes the other. */
export function decideOnSchool({ now }: Tx, school: School, approved: boolean): void {
  school.approvedAt = approved ? now : null;
  school.rejectedAt = approved ? null : now;
}

/** Null says that the promotion has been taken back. */
export function notePromotion(school: School, firstDay: string | null): void {
  school.promotedOn = firstDay;
}

/** These are the first shift's. */
export function setSchoolHours(
  { now }: Tx,
  school: School,
  hours: Pick<School, 'bellTime' | 'week'>,
): void {
  Object.assign(school, hours, { calendarSetAt: now });
}

/** The steps around the bell are done up to now, and the next is due at `nextAt`. */
export function noteMorningDone({ now }: Tx, school: School, nextAt: Date): void {
  school.morningDoneAt = now;
  school.morningDueAt = nextAt;
}

/** The settings that the admin or the office may change too. A null id is every school. */
export async function configureSchools(
  { em }: Tx,
  id: string | null,
  settings: Partial<
    Pick<School, 'attendanceEnabled' | 'attendanceThreshold' | 'yearStartMonth' | 'gateOn'>
  >,
): Promise<void> {
  if (Object.keys(settings).length > 0) await em.nativeUpdate(School, id ?? {}, settings);
}

/** Ticks the calendar off on the set-up checklist. */
export async function noteCalendarSet({ em, now }: Tx, id: string): Promise<void> {
  await em.nativeUpdate(School, { id, calendarSetAt: null }, { calendarSetAt: now });
}

/** One at a time per school. A plain `for update` would also block every row that points at it. */
export async function lockSchool(tx: Tx, schoolId: string): Promise<void> {
  await tx.query('select from school where id = $1 for no key update', [schoolId]);
}
