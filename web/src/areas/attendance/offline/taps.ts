import { currentUser } from '../../../lib/session';
import { readStored, writeStored } from '../../../lib/stored';

export type Taps<Tap = unknown> = Partial<Record<string, Tap>>;

/** Taps not yet saved, by register or roll and then by pupil. */
interface Stored {
  userId?: string;
  registers: Partial<Record<string, Taps>>;
}

const KEY = 'register_taps';

function tapsOf(userId: string | undefined): Stored['registers'] {
  const stored = readStored(KEY) as Stored | null;
  return stored && stored.userId === userId ? stored.registers : {};
}

export function readTaps(register: string): Taps {
  return tapsOf(currentUser()?.id)[register] ?? {};
}

export function writeTaps(register: string, taps: Taps): void {
  const userId = currentUser()?.id;
  const kept = Object.keys(taps).length > 0 ? taps : undefined;
  writeStored(KEY, { userId, registers: { ...tapsOf(userId), [register]: kept } });
}

export function eraseTapsOfAllBut(userId: string | undefined): void {
  if (Object.keys(tapsOf(userId)).length === 0) writeStored(KEY, null);
}
