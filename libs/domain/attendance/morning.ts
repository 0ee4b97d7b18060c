/** What happens around the bell on a working day, in minutes after it. */
export const MORNING_STEPS = [
  { minutes: -30, to: 'families' },
  { minutes: 15, to: 'teacher' },
  { minutes: 30, to: 'office' },
  { minutes: 45, to: 'head' },
] as const;
