import type { TICKED_MAILINGS } from './mailings.js';
import type { Notice } from './notices.js';

export const CHANNELS = ['mail', 'sms', 'push'] as const;
export type Channel = (typeof CHANNELS)[number];

/** A message still being retried counts as failed from here on, since a child cannot wait for it. */
export const FAILING_AFTER = 3;

export type AlertChoices = Record<Channel | (typeof TICKED_MAILINGS)[number] | 'asked', boolean>;

/** `asked`: the person has been asked for push and a mobile number. */
export const DEFAULT_CHOICES: AlertChoices = {
  mail: true,
  sms: true,
  push: true,
  reminder: false,
  arrival: false,
  handovers: false,
  progress: true,
  closures: true,
  asked: false,
};

export type SmsTemplate = 'missing' | 'unexplained' | 'all-clear' | 'closed' | 'open' | 'test';

/** An Indian SMS must match a registered template, so only these notices go that way. */
export function smsTemplateOf(notice: Notice): SmsTemplate | null {
  switch (notice.type) {
    case 'alert':
    case 'summary':
      return notice.kind === 'mismatch' ? null : notice.kind;
    case 'summary-clear':
      // The text says "all clear" and has no room for "but".
      return notice.stillMissing === 0 ? 'all-clear' : null;
    case 'closure':
      return 'closed';
    case 'closure-cancelled':
      return 'open';
    case 'all-clear':
    case 'test':
      return notice.type;
    default:
      return null;
  }
}

/** The channels that someone has ticked, but for the exceptions below. */
export function channelsFor(
  notice: Notice,
  choices: Partial<AlertChoices> | null = null,
): Channel[] {
  const ticks = { ...DEFAULT_CHOICES, ...choices };
  const every = CHANNELS.filter((channel) => channel !== 'sms' || smsTemplateOf(notice));
  const ifTicked = (channels: Channel[]): Channel[] => channels.filter((each) => ticks[each]);
  switch (notice.type) {
    case 'alert':
    case 'summary':
      return notice.kind === 'missing' ? every : ifTicked(every);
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
    // A barred adult may be seconds from the child.
    case 'barred-at-gate':
      return every;
    // Who may see a child is the account's business, like its password, so this mail always goes.
    case 'link-approved':
    case 'link-declined':
    case 'link-ended':
    case 'link-added':
    case 'link-email-changed':
      return ['mail'];
    // Every guardian must know who may take the child away.
    case 'collector-approved':
      return ['mail', ...ifTicked(['push'])];
    case 'link-requested':
      return ifTicked(['mail']);
    case 'daily-progress':
      return ticks.progress ? ifTicked(['mail']) : [];
    case 'closure':
    case 'closure-cancelled':
      return ifTicked(ticks.closures ? every : ['sms', 'push']);
    // Mail of marks waits for the day's update, so that six subjects make one message.
    case 'marks-published':
    case 'marks-changed':
      return ifTicked(['push']);
    default:
      return ifTicked(every);
  }
}
