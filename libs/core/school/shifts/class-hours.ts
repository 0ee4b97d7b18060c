import { isWorkingDay, type Week } from '#domain/school/calendar';
import type { Sql } from '#platform/sql';

/** Answers for any day, by the shift that the class was in then. */
export interface ClassHours {
  isWorking: (classId: string, day: string) => boolean;
  weekOf: (classId: string) => Week | undefined;
  shiftOn: (classId: string, day: string) => string | null;
  /** When the class changed shift, if that was on this day. */
  movedOn: (classId: string, day: string) => Date | null;
}

export async function readClassHours(sql: Sql, classIds: string[]): Promise<ClassHours> {
  const current = await sql.query(
    'select class_id, shift_id, week as "week!" from class_shift where class_id = any($1)',
    [classIds],
  );
  const past = await sql.query(
    `select class_id, last_day + 1 as "until!", shift_id, week, moved_at
     from former_shift where class_id = any($1) order by last_day`,
    [classIds],
  );
  const hours = new Map(current.map((row) => [row.classId, row]));
  const formers = Map.groupBy(past, ({ classId }) => classId);
  const formerOn = (classId: string, day: string) =>
    formers.get(classId)?.find(({ until }) => day < until);
  return {
    isWorking: (classId, day) => {
      const former = formers.get(classId)?.find(({ until, week }) => day < until && week);
      const week = former?.week ?? hours.get(classId)?.week;
      return week !== undefined && isWorkingDay(week, day);
    },
    weekOf: (classId) => hours.get(classId)?.week,
    shiftOn: (classId, day) => (formerOn(classId, day) ?? hours.get(classId))?.shiftId ?? null,
    movedOn: (classId, day) =>
      formers.get(classId)?.find(({ until }) => until === day)?.movedAt ?? null,
  };
}
