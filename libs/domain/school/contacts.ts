/** A pupil's guardians and emergency contacts together. */
export const MOST_CONTACTS = 10;

/** The places after the first, as in "Guardian 2". */
export const FURTHER = [2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
