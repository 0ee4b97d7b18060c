import type { Side } from './marks.js';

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

export function sideOfAudience(audience: Audience): Side {
  return audience === 'guardians' || audience === 'emergency' ? 'parent' : 'school';
}
