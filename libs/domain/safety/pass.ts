const STORED = ['asked', 'approved', 'declined', 'cancelled', 'used'] as const;
export type StoredPassStatus = (typeof STORED)[number];

/** `void`: its collector or its holder may no longer collect the pupil, or the pupil has left. */
export const PASS_STATUSES = [...STORED, 'expired', 'void'] as const;
export type PassStatus = (typeof PASS_STATUSES)[number];

export const CODE_DIGITS = 6;
export const MOST_DAYS_AHEAD = 30;

export function isOpen(status: PassStatus): boolean {
  return status === 'asked' || status === 'approved';
}

/** Expiry and custody are read, never stored, so no job has to run for a pass to stop working. */
export function statusOf(
  pass: { status: StoredPassStatus; date: string; stands: boolean },
  today: string,
): PassStatus {
  if (!isOpen(pass.status)) return pass.status;
  if (pass.date < today) return 'expired';
  return pass.stands ? pass.status : 'void';
}
