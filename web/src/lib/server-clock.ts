let skewMs = 0;

/** Phones are often minutes out, and "missing for 12 min" must not be. */
export function noteServerDate(header: string | null): void {
  const serverMs = Date.parse(header ?? '');
  if (!Number.isNaN(serverMs)) skewMs = serverMs - Date.now();
}

export function serverNow(): number {
  return Date.now() + skewMs;
}
