import { addDays } from '../days.js';
import { t } from '../language.js';

export const MOST_SHIFTS = 6;
/** In a shift. As many fit across the printed sheet. */
export const MOST_ROLL_CALLS = 6;

export interface NamedTime {
  name: string;
  time: string;
  isHomeTime: boolean;
}

/** The time that a roll call had up to that day. With none, it was not expected. */
export interface FormerTime {
  lastDay: string;
  time: string | null;
}

interface Schedule {
  time: string;
  firstDay: string;
  lastDay?: string | null;
  /** Oldest first. */
  formerTimes: FormerTime[];
}

/** The time at which a roll call falls on that day, or null if it does not. */
export function timeOn(rollCall: Schedule, day: string): string | null {
  if (day < rollCall.firstDay || day > (rollCall.lastDay ?? day)) return null;
  return (rollCall.formerTimes.find(({ lastDay }) => day <= lastDay) ?? rollCall).time;
}

/**
 * The former times of a roll call that is given `time` now. A time that has already gone by counts
 * from tomorrow, so that nobody has missed a roll that they could not have known of.
 */
export function formerTimesAfter(
  old: Schedule | undefined,
  time: string,
  now: { day: string; time: string },
): FormerTime[] {
  const yesterday = addDays(now.day, -1);
  const past = old?.formerTimes.filter(({ lastDay }) => lastDay < now.day) ?? [];
  if (old && past.at(-1)?.lastDay !== yesterday)
    past.push({ lastDay: yesterday, time: timeOn(old, yesterday) });
  if (time >= now.time) return past;
  const today = old ? timeOn(old, now.day) : null;
  return [...past, { lastDay: now.day, time: today && today < now.time ? today : null }];
}

export function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
}

function timeAt(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((n) => String(n).padStart(2, '0')).join(':');
}

/** A guess for a school that has not said when its day ends. */
export function usualEnd(bellTime: string): string {
  return timeAt(Math.min(minutesOf(bellTime) + 6 * 60, 23 * 60 + 59));
}

/** With the morning register, these make the three a day that Maharashtra asks for. */
export function threeADay(bellTime: string, endTime: string): NamedTime[] {
  const middle = (minutesOf(bellTime) + minutesOf(endTime)) / 2;
  return [
    { name: t('After lunch'), time: timeAt(Math.ceil(middle / 5) * 5), isHomeTime: false },
    { name: t('Home time'), time: endTime, isHomeTime: true },
  ];
}
