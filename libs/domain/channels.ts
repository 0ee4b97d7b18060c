import type { Notice } from './notices.js';

export const CHANNELS = ['mail', 'sms', 'push'] as const;
export type Channel = (typeof CHANNELS)[number];

export type AlertChoices = Record<Channel | 'reminder' | 'arrival' | 'progress' | 'asked', boolean>;

/** `asked`: the person has been asked for push and a mobile number. */
export const DEFAULT_CHOICES: AlertChoices = {
  mail: true,
  sms: true,
  push: true,
  reminder: false,
  arrival: false,
  progress: true,
  asked: false,
};

export type SmsTemplate = 'missing' | 'unexplained' | 'all-clear' | 'test';

/** An Indian SMS must match a registered template, so only these notices go that way. */
export function smsTemplateOf(notice: Notice): SmsTemplate | null {
  if (notice.type === 'alert') return notice.kind === 'mismatch' ? null : notice.kind;
  return notice.type === 'all-clear' || notice.type === 'test' ? notice.type : null;
}

/** A missing child goes by every channel, whatever was chosen, and an all-clear follows its alert. */
export function channelsFor(
  notice: Notice,
  choices: Partial<AlertChoices> | null = null,
): Channel[] {
  if (notice.type.startsWith('link-')) return ['mail'];
  if (notice.type === 'daily-progress')
    return (choices?.progress ?? DEFAULT_CHOICES.progress) ? ['mail'] : [];
  // Mail of marks waits for the day's update, so that six subjects make one message.
  if (notice.type.startsWith('marks-'))
    return (choices?.push ?? DEFAULT_CHOICES.push) ? ['push'] : [];
  const possible = CHANNELS.filter((channel) => channel !== 'sms' || smsTemplateOf(notice));
  const always =
    notice.type === 'alert'
      ? notice.kind === 'missing'
      : ['all-clear', 'test', 'shortage-warning'].includes(notice.type);
  return possible.filter((channel) => always || (choices?.[channel] ?? DEFAULT_CHOICES[channel]));
}
