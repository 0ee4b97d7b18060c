/** Why an issue was raised: the two marks, Report missing, a roll call, or what happened at the gate. */
export const CAUSES = ['marks', 'reported', 'roll', 'gate'] as const;
export type Cause = (typeof CAUSES)[number];

/** What a sighting showed, for the words of an issue and its alerts. Times are the school's `HH:mm`. */
export interface Evidence {
  cause: Exclude<Cause, 'marks'>;
  by: string;
  time: string;
  rollCall: string | null;
  /** Where and when the reporter last saw the child. */
  place: string | null;
  lastSeen: string | null;
  /** The barred adult who took the child. */
  to: string | null;
}

/** Whether more than the marks is behind an issue. Only a person's answer about the child ends such a search. */
export function goesBeyondMarks({ causes }: { causes: readonly Cause[] }): boolean {
  return causes.some((cause) => cause !== 'marks');
}
