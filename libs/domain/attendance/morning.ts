/** When families are reminded to mark, in minutes after the bell. */
export const REMINDER_MINUTES = -30;

/** Who is told of a register or a roll that is not taken, in minutes after it was due. */
export const CHASES = [
  { minutes: 15, to: 'teacher' },
  { minutes: 30, to: 'office' },
  { minutes: 45, to: 'head' },
] as const;

export function isLate(dueAt: Date, now: Date): boolean {
  return now.getTime() >= dueAt.getTime() + CHASES[0].minutes * 60_000;
}
