import { academicYearName } from '#domain/academic-year';

/** The first day of the academic year after the one that starts on `start`. */
export function yearAfter(start: string): string {
  return `${Number(start.slice(0, 4)) + 1}${start.slice(4)}`;
}

/** "2026–27", or "2026" for a year that starts in January. */
export function yearName(start: string): string {
  return academicYearName(Number(start.slice(0, 4)), Number(start.slice(5, 7)));
}
