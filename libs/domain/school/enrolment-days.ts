import { academicYearStart, addDays, formatDay } from '../days.js';
import { t } from '../language.js';

/** Why a day cannot be right or, if it is only unlikely, what to ask. */
export interface Doubt {
  refused: boolean;
  message: string;
}

const MOST_DAYS_AHEAD = 731;
const MOST_DAYS_BACK = 20 * 366;

/** With its year, which is the part that gets mistyped. */
export function dayInFull(day: string): string {
  return `${formatDay(day)} ${day.slice(0, 4)}`;
}

/** A first day is likely up to four months ahead, or else up to two months into the next academic year. */
export function doubtFirstDay(
  firstDay: string,
  { today, yearStartMonth }: { today: string; yearStartMonth: number },
  dateOfBirth?: string | null,
): Doubt | null {
  const day = dayInFull(firstDay);
  if (dateOfBirth && firstDay < dateOfBirth)
    return { refused: true, message: t('{{day}} is before the pupil was born', { day }) };
  if (firstDay < addDays(today, -MOST_DAYS_BACK))
    return { refused: true, message: t('{{day}} is more than twenty years ago', { day }) };
  if (firstDay > addDays(today, MOST_DAYS_AHEAD)) return tooFarAhead(day);
  const nextYear = academicYearStart(
    addDays(academicYearStart(today, yearStartMonth), 366),
    yearStartMonth,
  );
  if (firstDay <= addDays(today, 122) || firstDay <= addDays(nextYear, 61)) return null;
  return { refused: false, message: t('{{day}} is a long way off. Is the year right?', { day }) };
}

export function doubtLastDay(lastDay: string, today: string): Doubt | null {
  const day = dayInFull(lastDay);
  if (lastDay > addDays(today, MOST_DAYS_AHEAD)) return tooFarAhead(day);
  if (lastDay < addDays(today, 365)) return null;
  return { refused: false, message: t('{{day}} is a long way off. Is the year right?', { day }) };
}

function tooFarAhead(day: string): Doubt {
  return { refused: true, message: t('{{day}} is more than two years from now', { day }) };
}
