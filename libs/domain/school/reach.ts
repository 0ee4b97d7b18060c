import { FAILING_AFTER } from '../messages/channels.js';

/**
 * How far a circular has got for one pupil, from the most that is known to the least.
 * - `delivered`: WhatsApp or SMS reported it on a guardian's phone.
 * - `sent`: a provider took it, and nothing more can be known yet. Mail and push never get further.
 * - `left`: somebody has to tell this family another way.
 */
export const STANDINGS = ['answered', 'delivered', 'sent', 'waiting', 'left'] as const;
export type Standing = (typeof STANDINGS)[number];
export type Progress = Exclude<Standing, 'answered'>;

/** Said only of a rehearsal, where the message was not in vain and still no answer came in time. */
export const SILENCES = ['not-confirmed', 'not-answered', 'on-its-way', 'answered-late'] as const;

/** What keeps a message from a family, the gravest first. */
export const FAULTS = [
  'left-school',
  'no-contact',
  'capped',
  'number-refused',
  'provider-failing',
  'not-delivered',
  'rang-in-vain',
  'mail-refused',
  'held-back',
  'not-sent',
  'turned-off',
  'landline',
  'no-mobile',
  'no-paid-channel',
  'no-opt-in',
] as const;

export const REASONS = [...SILENCES, ...FAULTS] as const;
export type Reason = (typeof REASONS)[number];

/** A message to one of a pupil's guardians. */
export interface Attempt {
  channel: 'paid' | 'mail' | 'push';
  state: 'queued' | 'sent' | 'failed' | 'withheld' | 'capped' | 'delivered' | 'overdue' | 'rang';
  failures: number;
  /** It failed through the provider or our account with it, and not through the address. */
  isOurFault: boolean;
}

export interface Prospects {
  hasLeft: boolean;
  /** The worker has yet to queue its messages. */
  isDue: boolean;
  /** A message could be sent to some guardian now. */
  hasRoute: boolean;
  /** It could, if no guardian had unticked a channel. */
  hasAddress: boolean;
  hasMobile: boolean;
  /** A mobile or a landline. */
  hasPhone: boolean;
  hasPaidChannel: boolean;
  /** WhatsApp is on, and no guardian has opted in. */
  lacksOptIn: boolean;
  /** The best at each address. */
  attempts: Attempt[];
}

/** A paid message that came to nothing leaves a family on the list, whatever became of its mail. */
export function progressOf({ attempts, isDue, hasRoute, hasLeft }: Prospects): Progress {
  if (attempts.some(({ state }) => state === 'delivered')) return 'delivered';
  const isPending = attempts.some((each) => each.state === 'queued' && !isFailing(each));
  if (isPending || (isDue && hasRoute && !hasLeft)) return 'waiting';
  const paid = attempts.filter(({ channel, state }) => channel === 'paid' && state !== 'withheld');
  return (paid.length > 0 ? paid : attempts).some(({ state }) => state === 'sent')
    ? 'sent'
    : 'left';
}

/** Of the messages to one address, oldest first: the one that got furthest, or else the last. */
export function bestAttempt(attempts: Attempt[]): Attempt | undefined {
  return (
    attempts.find(({ state }) => state === 'delivered') ??
    attempts.find((each) => each.state === 'queued' && !isFailing(each)) ??
    attempts.find(({ state }) => state === 'sent') ??
    attempts.at(-1)
  );
}

function isFailing({ state, failures }: Attempt): boolean {
  return state === 'queued' && failures >= FAILING_AFTER;
}

/** Everything that stands between the school and this family. It is never empty if they are `left`. */
export function reasonsOf(prospects: Prospects): Reason[] {
  const { attempts, hasLeft, hasRoute, hasAddress, hasMobile, hasPhone, isDue } = prospects;
  if (hasLeft) return ['left-school'];
  if (!hasAddress && !hasPhone) return ['no-contact'];
  const found = new Set(attempts.map(reasonOfAttempt));
  if (hasRoute && !isDue && attempts.length === 0) found.add('not-sent');
  if (hasAddress && !hasRoute) found.add('turned-off');
  if (hasPhone && !hasMobile) found.add('landline');
  if (!hasPhone && prospects.hasPaidChannel) found.add('no-mobile');
  if (hasMobile && !prospects.hasPaidChannel) found.add('no-paid-channel');
  if (hasMobile && prospects.lacksOptIn) found.add('no-opt-in');
  return REASONS.filter((reason) => found.has(reason));
}

function reasonOfAttempt(attempt: Attempt): Reason | null {
  const { state, channel, isOurFault } = attempt;
  if (state === 'capped') return 'capped';
  if (state === 'overdue') return 'not-delivered';
  if (state === 'rang') return 'rang-in-vain';
  if (state === 'withheld') return 'held-back';
  if (isFailing(attempt) || (state === 'failed' && isOurFault)) return 'provider-failing';
  if (state !== 'failed') return null;
  return ({ paid: 'number-refused', mail: 'mail-refused', push: 'not-delivered' } as const)[
    channel
  ];
}

/** Why a family did not answer a rehearsal in time. */
export function rehearsalReasons(standing: Standing, reasons: Reason[]): Reason[] {
  if (standing === 'left') return reasons;
  const first = {
    answered: 'answered-late',
    delivered: 'not-answered',
    sent: 'not-confirmed',
    waiting: 'on-its-way',
  } as const;
  return [first[standing], ...reasons];
}

/** Counts families, each by the child for whom least is known. */
export function countStandings(
  pupils: { family: number; standing: Standing }[],
): Record<Standing, number> {
  const least = new Map<number, Standing>();
  for (const standing of STANDINGS)
    for (const pupil of pupils) if (pupil.standing === standing) least.set(pupil.family, standing);
  const counts = { answered: 0, delivered: 0, sent: 0, waiting: 0, left: 0 };
  for (const standing of least.values()) counts[standing] += 1;
  return counts;
}
