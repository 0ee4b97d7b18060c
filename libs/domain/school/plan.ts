import { addDays } from '../days.js';

const FREE_MONTHS = 3;
export const REFERRAL_DISCOUNT_PERCENT = 30;

/** The day before the same date three months on, or that month's last day if it is too short. */
export function lastFreeDay(signedUpOn: string): string {
  const [year = 0, month = 0, day = 0] = signedUpOn.split('-').map(Number);
  const sameDate = Date.UTC(year, month - 1 + FREE_MONTHS, day);
  const monthAfter = Date.UTC(year, month + FREE_MONTHS, 1);
  return addDays(new Date(Math.min(sameDate, monthAfter)).toISOString().slice(0, 10), -1);
}

/** To the paisa. */
export function discounted(rupees: number, percent: number): number {
  return Math.round(rupees * (100 - percent)) / 100;
}
