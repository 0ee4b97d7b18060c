import { nameKey, startAlike } from '#domain/names';
import { tidyCell } from '../../files/table/tidy-cell.js';
import { withoutZeros } from '../../files/values/text.js';

export interface Person {
  name: string | null;
  phone: string | null;
  email: string | null;
}

export const CHANNELS = ['email', 'phone'] as const;

export function sameName(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && (a === b || nameKey(a) === nameKey(b));
}

/** Both are known, and they are not the same. */
export function differ(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && a !== b;
}

type Numbers = Record<'admissionNo' | 'pen', string | null>;

/** For two whom no number has matched. Two different numbers are two pupils, whatever their names. */
export function haveTwoNumbers(a: Numbers, b: Numbers): boolean {
  return Boolean(a.admissionNo && b.admissionNo) || Boolean(a.pen && b.pen);
}

/** For two people who share an email or a phone. A name alone never joins two families. */
export function isSamePerson(a: Person, b: Person): boolean {
  if (CHANNELS.some((channel) => differ(a[channel], b[channel]))) return false;
  if (sameName(a.name, b.name)) return true;
  if (a.phone !== b.phone || a.email !== b.email) return false;
  if (!a.name || !b.name) return a.name === b.name || Boolean(a.phone && a.email);
  return Boolean(a.phone && a.email) && startAlike(a.name, b.name);
}

/** A list in capitals, or one whose zeros a spreadsheet dropped, is no correction. */
export function saysTheSame(stored: string | null, given: string): boolean {
  if (stored === null || stored === given) return stored === given;
  // Reading a cell straightens the apostrophe that a phone's keyboard curled.
  if (tidyCell(stored) === given) return true;
  if (/^0\d+$/.test(stored) && withoutZeros(stored) === given) return true;
  const isOneCase = given === given.toUpperCase() || given === given.toLowerCase();
  return isOneCase && /\p{L}/u.test(given) && sameName(stored, given);
}

export function merged(base: Person, over: Person): Person {
  const name = over.name !== null && !saysTheSame(base.name, over.name) ? over.name : base.name;
  return { name, phone: over.phone ?? base.phone, email: over.email ?? base.email };
}
