import { dayIn } from '#domain/days';
import { locale } from '#domain/language';
import { formatDate } from '../../../lib/dates';

/** "6 Jul 2026, 8:04 am IST". These records belong to no school day, so name their year and zone. */
export function formatInstant(instant: string): string {
  const when = new Date(instant);
  const clock = new Intl.DateTimeFormat(locale(), {
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
  return `${formatDate(dayIn(when, clock.resolvedOptions().timeZone))}, ${clock.format(when)}`;
}
