/** The kinds of optional mail that an account has a tick for. */
export const TICKED_MAILINGS = [
  'reminder',
  'arrival',
  'handovers',
  'progress',
  'closures',
  'notices',
] as const;
export const MAILINGS = [...TICKED_MAILINGS, 'invitations'] as const;
export type Mailing = (typeof MAILINGS)[number];
