import { useEffect, useState } from 'react';
import { dayIn, formatDay } from '#domain/days';
import { locale, t } from '#domain/language';
import { serverNow } from './server-clock';

/** How often to ask the API what day it is, so that a tab left open overnight rolls over. */
export const TODAY_REFETCH_MS = 60_000;

/** "8:04 am", on the school's wall clock. */
export function formatTime(instant: string, timeZone: string): string {
  return new Date(instant)
    .toLocaleTimeString(locale(), {
      timeZone,
      hour: 'numeric',
      minute: '2-digit',
    })
    .replace(/\s/, '\u00A0');
}

/** "12:30 pm", for a time of day that is written `HH:mm`. */
export function formatClock(time: string): string {
  return formatTime(`2000-01-01T${time}Z`, 'UTC');
}

/** The time alone if it fell on `day`, and otherwise with its own day. */
export function formatMoment(instant: string, timeZone: string, day?: string): string {
  const itsDay = dayIn(new Date(instant), timeZone);
  const time = formatTime(instant, timeZone);
  return itsDay === day ? time : `${formatDay(itsDay)}, ${time}`;
}

export function formatDuration(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return t('under a minute');
  if (minutes < 60) return t('{{minutes}} min', { minutes });
  const hours = Math.floor(minutes / 60);
  return hours < 48
    ? t('{{hours}} h {{minutes}} min', { hours, minutes: minutes % 60 })
    : t('{{count}} days', { count: Math.floor(hours / 24) });
}

export function formatAgo(instant: string, now: number): string {
  return t('{{duration}} ago', { duration: formatDuration(now - Date.parse(instant)) });
}

/** The text if it is a day that the API accepts. A date input emits years like 0002 on the way. */
export function parseDay(text: string | null): string | null {
  if (!text || !/^20\d\d-\d\d-\d\d$/.test(text)) return null;
  const date = new Date(text);
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(text) ? text : null;
}

export function useNow(everyMs = 10_000): number {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const tick = (): void => setNow(serverNow());
    const timer = setInterval(tick, everyMs);
    // A phone stops the timers of an app that is out of sight.
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [everyMs]);
  return now;
}
