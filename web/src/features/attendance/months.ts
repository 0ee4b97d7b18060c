import { addDays } from '#domain/days';

/** Months are `YYYY-MM`. */
export function daysOf(month: string): string[] {
  return Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index)).filter((day) =>
    day.startsWith(month),
  );
}

export function monthBefore(month: string): string {
  return addDays(`${month}-01`, -1).slice(0, 7);
}

export function monthAfter(month: string): string {
  return addDays(`${month}-01`, 31).slice(0, 7);
}
