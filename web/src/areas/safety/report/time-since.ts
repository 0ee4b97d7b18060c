import { wallClock } from '#domain/days';

const MINUTE_MS = 60_000;

const minutesOf = (time: string): number =>
  Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));

/**
 * The milliseconds since the school's clock showed `HH:mm` today, or null if it has yet to. It counts
 * from the middle of that minute, so that a second's error in a clock does not make it the one before.
 */
export function timeSince(time: string, now: Date, timeZone: string): number | null {
  const minutes = minutesOf(wallClock(now, timeZone).time) - minutesOf(time);
  return minutes < 0 ? null : Math.max(0, (minutes - 0.5) * MINUTE_MS + (+now % MINUTE_MS));
}
