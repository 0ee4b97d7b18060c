/** The first day of the academic year after the one that starts on `start`. */
export function yearAfter(start: string): string {
  return `${Number(start.slice(0, 4)) + 1}${start.slice(4)}`;
}
