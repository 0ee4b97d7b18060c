import type { TICKED_MAILINGS } from './mailings.js';
import type { Notice } from './notices.js';

/** Those that a person ticks. A call is made by the ladder, whatever is ticked. */
export const TICKED_CHANNELS = ['mail', 'whatsapp', 'sms', 'push'] as const;
export type TickedChannel = (typeof TICKED_CHANNELS)[number];

export const CHANNELS = ['mail', 'sms', 'push', 'whatsapp', 'voice'] as const;
export type Channel = (typeof CHANNELS)[number];

/** These pass only registered templates. */
export type TextChannel = 'whatsapp' | 'sms';
export type PaidChannel = TextChannel | 'voice';

export function isTextChannel(channel: Channel): channel is TextChannel {
  return channel === 'whatsapp' || channel === 'sms';
}

/** How someone agreed to WhatsApp. `paper` is recorded by the office, and `start` sent from the phone. */
export const OPT_IN_WAYS = ['tick', 'sign-in', 'link', 'paper', 'start'] as const;
export type OptInWay = (typeof OPT_IN_WAYS)[number];

export const OPT_IN_STANDINGS = ['agreed', 'not-asked', 'stopped'] as const;
export type OptInStanding = (typeof OPT_IN_STANDINGS)[number];

/** A message still being retried counts as failed from here on, since a child cannot wait for it. */
export const FAILING_AFTER = 3;

export type AlertChoices = Record<
  TickedChannel | (typeof TICKED_MAILINGS)[number] | 'question' | 'asked',
  boolean
>;

/** `question`: the morning question on WhatsApp. `asked`: the person has been asked for push and a mobile number. */
export const DEFAULT_CHOICES: AlertChoices = {
  mail: true,
  /** It also takes the number's opt-in. */
  whatsapp: true,
  sms: true,
  push: true,
  reminder: false,
  question: false,
  arrival: false,
  handovers: false,
  progress: true,
  closures: true,
  notices: true,
  asked: false,
};

/** A child is missing, or was not at her stop and will be in ten minutes. */
function isUrgent({ kind, evidence }: { kind: string; evidence?: object }): boolean {
  return kind === 'missing' || evidence !== undefined;
}

/** Whether WhatsApp and SMS go together. Otherwise the SMS goes only if WhatsApp does not deliver. */
export function goesAtOnce(notice: Notice): boolean {
  if (notice.type === 'alert' || notice.type === 'summary') return isUrgent(notice);
  if (notice.type === 'muster-started') return !notice.isDrill;
  return ['all-clear', 'summary-clear', 'test', 'barred-at-gate'].includes(notice.type);
}

/** The channels that someone has ticked, but for the exceptions below. WhatsApp and SMS also need a template. */
export function channelsFor(
  notice: Notice,
  choices: Partial<AlertChoices> | null = null,
): TickedChannel[] {
  const ticks = { ...DEFAULT_CHOICES, ...choices };
  // To untick WhatsApp withdraws consent, so that holds even for a missing child.
  const every = TICKED_CHANNELS.filter((channel) => channel !== 'whatsapp' || ticks.whatsapp);
  const ifTicked = (channels: TickedChannel[]): TickedChannel[] =>
    channels.filter((each) => ticks[each]);
  switch (notice.type) {
    case 'alert':
    case 'summary':
      return isUrgent(notice) ? every : ifTicked(every);
    // An all-clear goes wherever its alert went. A restore may have lost a missing child.
    case 'all-clear':
    case 'summary-clear':
    case 'restored':
      return every;
    // Nobody on the staff may opt out of an evacuation.
    case 'muster-started':
    case 'muster-ended':
      return every;
    // Every guardian must know who has taken the child out of school.
    case 'early-release':
    case 'handover-voided':
      return every;
    // A child may be shut in a bus.
    case 'still-aboard':
      return every;
    // Only the leader can say where a trip's children are.
    case 'trip-overdue':
    case 'trip-search':
      return every;
    // A barred adult may be seconds from the child.
    case 'barred-at-gate':
      return every;
    // It is the only warning before a family is told that their child is missing.
    case 'not-handed-over':
      return every;
    // Who may see a child is the account's business, like its password, so this mail always goes.
    // WhatsApp and SMS carry it only to someone with no email.
    case 'link-approved':
    case 'link-declined':
    case 'link-ended':
    case 'link-email-changed':
    case 'link-mobile-taken':
    case 'link-added':
      return every.filter((channel) => channel !== 'push');
    // Every guardian must know who may take the child away.
    case 'collector-approved':
      return every.filter((channel) => channel !== 'push' || ticks.push);
    case 'morning-question':
      return ifTicked(['whatsapp']);
    case 'link-requested':
      return ifTicked(['mail']);
    case 'daily-progress':
      return ticks.progress ? ifTicked(['mail']) : [];
    case 'closure':
    case 'closure-cancelled':
      return ifTicked(ticks.closures ? every : ['whatsapp', 'sms', 'push']);
    case 'circular':
      return ifTicked(ticks.notices ? every : ['whatsapp', 'sms', 'push']);
    // It has to try the channels that a missing child would go by.
    case 'rehearsal':
      return every;
    // Mail of marks waits for the day's update, so that six subjects make one message.
    case 'marks-published':
    case 'marks-changed':
      return ifTicked(['push']);
    default:
      return ifTicked(every);
  }
}
