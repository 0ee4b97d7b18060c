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
  progress: true,
  closures: true,
  asked: false,
};

export type SmsTemplate = 'missing' | 'unexplained' | 'all-clear' | 'closed' | 'open' | 'test';

/** An Indian SMS must match a registered template, so only these notices go that way. */
export function smsTemplateOf(notice: Notice): SmsTemplate | null {
  if (notice.type === 'alert') return notice.kind === 'mismatch' ? null : notice.kind;
  if (notice.type === 'summary') return notice.kind === 'missing' ? 'missing' : null;
  // The text says "all clear" and has no room for "but".
  if (notice.type === 'summary-clear') return notice.stillMissing === 0 ? 'all-clear' : null;
  if (notice.type === 'closure') return 'closed';
  if (notice.type === 'closure-cancelled') return 'open';
  return notice.type === 'all-clear' || notice.type === 'test' ? notice.type : null;
}

/** Who may see a child is the account's business, like its password, so this mail always goes. */
export function isAboutAccess({ type }: Notice): boolean {
  return type.startsWith('link-') && type !== 'link-requested';
}

/**
 * The person's ticks decide, with three exceptions: a missing child goes by every channel, an
 * all-clear goes wherever its alert went, and mail about access always goes.
 */
export function channelsFor(
  notice: Notice,
  choices: Partial<AlertChoices> | null = null,
): Channel[] {
  if (isAboutAccess(notice)) return ['mail'];
  // A restore has signed its reader out, and may have lost a missing child.
  if (notice.type === 'restored') return ['mail', 'push'];
  const ticks = { ...DEFAULT_CHOICES, ...choices };
  const always =
    notice.type === 'alert' || notice.type === 'summary'
      ? notice.kind === 'missing'
      : notice.type === 'all-clear' || notice.type === 'summary-clear';
  return possibleChannels(notice, ticks).filter((channel) => always || ticks[channel]);
}

function possibleChannels(notice: Notice, ticks: AlertChoices): Channel[] {
  if (notice.type === 'link-requested') return ['mail'];
  if (notice.type === 'daily-progress') return ticks.progress ? ['mail'] : [];
  if (notice.type.startsWith('closure') && !ticks.closures) return ['sms', 'push'];
  // Mail of marks waits for the day's update, so that six subjects make one message.
  if (notice.type === 'marks-published' || notice.type === 'marks-changed') return ['push'];
  return CHANNELS.filter((channel) => channel !== 'sms' || smsTemplateOf(notice));
}
