export const DIRECTIONS = ['to-school', 'home'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const USUAL_MINUTES = 90;
export const MOST_BUSES = 200;
export const MOST_STOPS = 100;
export const LONGEST_BUS_NAME = 60;
export const LONGEST_STOP_NAME = 100;

const byNumber = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** "Bus 2" comes before "Bus 10". */
export function byBusName(a: { name: string }, b: { name: string }): number {
  return byNumber.compare(a.name, b.name);
}
