import { locale } from '#domain/language';

/** With its year, on the reader's own clock: these records belong to no school day. */
export function formatInstant(instant: string): string {
  return new Date(instant).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}
