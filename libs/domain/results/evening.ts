import { wallClock } from '../days.js';

/** Progress updates go from the first of these times, and never after the second. */
export const EVENING = { from: '17:00', to: '21:00', latestStart: '20:30' };

export function isEvening(now: Date, timeZone: string): boolean {
  const { time } = wallClock(now, timeZone);
  return EVENING.from <= time && time < EVENING.to;
}
