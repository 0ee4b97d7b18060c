import { dayIn } from '#domain/days';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { noteClassesShift } from '../roster/save-roster.js';
import { followNewHours } from '../settings/follow-new-hours.js';

/** Puts classes in a shift from today. Null, like its id, is the first shift. */
export async function moveClasses(
  tx: Tx,
  schoolId: string,
  classIds: string[],
  shiftId: string | null,
): Promise<void> {
  const [other] = await tx.query(
    'select id from shift where (school_id, id) = ($1, $2) and bell_time is not null',
    [schoolId, shiftId],
  );
  const to = other?.id ?? null;
  const rows = await tx.query(
    'select id from class where school_id = $1 and id = any($2) and shift_id is distinct from $3',
    [schoolId, classIds, to],
  );
  if (rows.length === 0) return;
  const moving = rows.map(({ id }) => id);
  await keepPast(tx, schoolId, moving, tx.now);
  await noteClassesShift(tx, moving, to);
  await followNewHours(tx, schoolId);
}

/** For before a shift's week changes, so that the new one counts from today. Null is the first shift. */
export async function keepPastWeek(
  tx: Tx,
  schoolId: string,
  shiftId: string | null,
): Promise<void> {
  const rows = await tx.query(
    `select id from class where school_id = $1 and shift_id is not distinct from $2
       and exists (select from shift where school_id = $1)`,
    [schoolId, shiftId],
  );
  const classIds = rows.map(({ id }) => id);
  await keepPast(tx, schoolId, classIds, null);
}

/** A class with no register yet keeps no week, so a school that is setting up may import its past. */
async function keepPast(
  tx: Tx,
  schoolId: string,
  classIds: string[],
  movedAt: Date | null,
): Promise<void> {
  const { timeZone } = await tx.em.findOneOrFail(School, schoolId);
  await tx.query(
    `insert into former_shift (school_id, class_id, last_day, shift_id, week, moved_at)
     select school_id, class_id, $2::date - 1, shift_id, (
         select hours.week from class_day_stat s
         where s.class_id = hours.class_id and s.date < $2 and s.counts <> '{}' limit 1), $3
     from class_shift hours where class_id = any($1)
     on conflict (class_id, last_day) do update set moved_at = coalesce($3, former_shift.moved_at)`,
    [classIds, dayIn(tx.now, timeZone), movedAt],
  );
}
