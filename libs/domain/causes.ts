/** Why an issue was raised: the two marks, Report missing, a roll call, the gate or a bus. */
export const CAUSES = ['marks', 'reported', 'roll', 'gate', 'bus'] as const;
export type Cause = (typeof CAUSES)[number];

/** When the family is alerted, from soonest to latest. With `staff-only`, a person has to decide. */
export const WAITS = ['none', 'hold', 'staff-only'] as const;
export type Wait = (typeof WAITS)[number];

/** Each kind of evidence that a child is missing. The most telling comes first. */
export const GROUNDS = {
  /** Released to a barred adult. */
  barred: { cause: 'gate', wait: 'none' },
  reported: { cause: 'reported', wait: 'none' },
  /** Still aboard, after the attendant tried to end the run. */
  aboard: { cause: 'bus', wait: 'none' },
  /** Not at her stop, and no guardian has answered. */
  stop: { cause: 'bus', wait: 'none' },
  /** Tapped out, with no pass or release. */
  'gate-out': { cause: 'gate', wait: 'hold' },
  /** Not handed over after the shift's end. */
  closing: { cause: 'roll', wait: 'none' },
  /** Arrived by bus or gate, and then saved absent. */
  absent: { cause: 'gate', wait: 'hold' },
  /** Arrived after being saved absent, and her teacher has not seen her. */
  arrival: { cause: 'gate', wait: 'hold' },
  /** Looked for and not seen. */
  roll: { cause: 'roll', wait: 'hold' },
} as const satisfies Record<string, { cause: Exclude<Cause, 'marks'>; wait: Wait }>;
export type Ground = keyof typeof GROUNDS;

/** What a sighting showed, for the words of an issue and its alerts. Times are the school's `HH:mm`. */
export interface Evidence {
  cause: Exclude<Cause, 'marks'>;
  /** If there is none, the cause says it: `gate` is then `barred`. */
  ground?: Ground;
  by: string;
  time: string;
  rollCall: string | null;
  /** Where and when the reporter last saw the child. */
  place: string | null;
  lastSeen: string | null;
  /** The barred adult who took the child. */
  to: string | null;
  bus?: string | null;
  trip?: string | null;
}

/** Whether more than the marks is behind an issue. Only a person's answer about the child ends such a search. */
export function goesBeyondMarks({ causes }: { causes: readonly Cause[] }): boolean {
  return causes.some((cause) => cause !== 'marks');
}
