/**
 * When something happened, by the server's clock. `sentAt` is what the device's clock showed as it
 * sent `at`, so a phone that is hours wrong does no harm. Nothing is dated in the future, or
 * before 1970.
 */
export function correctedTime(now: Date, at?: string, sentAt?: string): Date {
  if (!at) return now;
  const ago = (sentAt ? Date.parse(sentAt) : now.getTime()) - Date.parse(at);
  return new Date(Math.max(0, now.getTime() - Math.max(0, ago)));
}
