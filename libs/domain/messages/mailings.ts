import type { Notice } from './notices.js';

/** The kinds of optional mail that an account has a tick for. */
export const TICKED_MAILINGS = ['reminder', 'arrival', 'progress', 'closures'] as const;
export const MAILINGS = [...TICKED_MAILINGS, 'invitations'] as const;
export type Mailing = (typeof MAILINGS)[number];

const MAILING_OF: Partial<Record<Notice['type'], Mailing>> = {
  reminder: 'reminder',
  arrival: 'arrival',
  'daily-progress': 'progress',
  closure: 'closures',
  'closure-cancelled': 'closures',
  'guardian-invitation': 'invitations',
  referral: 'invitations',
};

/**
 * Optional mail has a sender of its own and a link to unsubscribe, so that someone who tires of it
 * does not send the alerts to spam with it.
 */
export function mailingOf({ type }: Notice): Mailing | undefined {
  return MAILING_OF[type];
}
