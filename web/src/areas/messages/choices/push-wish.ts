import { readText, writeText } from '../../../lib/stored';

// Kept for each person, so that the next to sign in on a shared phone is asked for themselves.
const keyOf = (userId: string): string => `push_on:${userId}`;

export function wantsPush(userId: string): boolean {
  return readText(keyOf(userId)) !== null;
}

export function notePushWish(userId: string, wanted: boolean): void {
  writeText(keyOf(userId), wanted ? 'true' : null);
}
