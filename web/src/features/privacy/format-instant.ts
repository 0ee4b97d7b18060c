import { locale } from '#domain/language';

/** "6 Jul 2026, 8:04 am IST". These records belong to no school day, so name their year and zone. */
export function formatInstant(instant: string): string {
  return new Date(instant).toLocaleString(locale(), {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}
