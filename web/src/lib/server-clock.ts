import { readStored, writeStored } from './stored';

const KEY = 'clock_skew';

// Kept, since a register taken offline gets its day from this clock.
let skewMs = Number(readStored(KEY));

/** Phones are often minutes out, and "missing for 12 min" must not be. */
export function noteServerDate(header: string | null): void {
  const serverMs = Date.parse(header ?? '');
  if (Number.isNaN(serverMs)) return;
  skewMs = serverMs - Date.now();
  writeStored(KEY, skewMs);
}

export function serverNow(): number {
  return Date.now() + skewMs;
}

/** When, in milliseconds, something happened that this device's own clock dated. */
export function byServerClock(deviceTime: string): number {
  return Date.parse(deviceTime) + skewMs;
}
