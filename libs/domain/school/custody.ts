export const WAYS_HOME = ['alone', 'met', 'bus'] as const;
export type WayHome = (typeof WAYS_HOME)[number];

/** Guardians and approved collectors may collect a pupil. */
export const STANDINGS = ['guardian', 'collector', 'barred'] as const;

/** For one pupil, approved and waiting together. */
export const MOST_COLLECTORS = 6;
