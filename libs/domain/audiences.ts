/** Whom a step of a ladder can tell. */
export const AUDIENCES = [
  'guardians',
  'teacher',
  'office',
  'call-list',
  'head',
  'emergency',
] as const;
export type Audience = (typeof AUDIENCES)[number];
