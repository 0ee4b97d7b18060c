import type { RehearsalView } from '#contracts/school/rehearsals';
import { locale, plural, t } from '#domain/language';
import type { Reason } from '#domain/school/reach';

export function resultOf({ inTime, families, endsAt }: RehearsalView, now: number): string {
  const values = { answered: inTime.toLocaleString(locale()) };
  return now < Date.parse(endsAt)
    ? plural(
        '{{answered}} of {{count}} family has answered so far',
        '{{answered}} of {{count}} families have answered so far',
        families,
        values,
      )
    : plural(
        '{{answered}} of {{count}} family answered within ten minutes',
        '{{answered}} of {{count}} families answered within ten minutes',
        families,
        values,
      );
}

const CHECK_NUMBER = t("Ring them, and correct the number on the pupil's page.");
const ADD_MOBILE = t("Ask for a mobile number, and add it on the pupil's page.");
const NO_FAULT = t('The fault is not with the family. Tell whoever runs Haazir for your school.');

/** What to do about it. With `to`, it is mended there, and otherwise on each pupil's page. */
export const REMEDIES: Record<Reason, { advice: string; to?: string }> = {
  'answered-late': {
    advice: t('Messages reach them. Ask whether another guardian is quicker to the phone.'),
  },
  'not-answered': {
    advice: t(
      "It is on a phone, but perhaps not theirs. Ring them, and check the number on the pupil's page.",
    ),
  },
  'not-confirmed': {
    advice: t(
      "Nobody knows whether it arrived. Ring them, and check the contacts on the pupil's page.",
    ),
  },
  'on-its-way': {
    advice: t('It was still waiting its turn. A real alert has a faster line of its own.'),
  },
  'left-school': { advice: t('Nothing needs doing.') },
  'no-contact': { advice: t("Add a guardian's mobile number on the pupil's page.") },
  capped: {
    advice: t(
      "The school's paid messages for the day ran out. An alert is never held back. Ask for a higher cap.",
    ),
    to: '/support',
  },
  'number-refused': { advice: CHECK_NUMBER },
  'provider-failing': { advice: NO_FAULT, to: '/support' },
  'not-delivered': { advice: CHECK_NUMBER },
  'mail-refused': { advice: t("Correct the email address on the pupil's page.") },
  'held-back': { advice: t('Run another rehearsal to try them again.') },
  'not-sent': { advice: t('Run another rehearsal to try them again.') },
  'turned-off': { advice: t('Ask them to turn messages on under Alerts.') },
  'rang-in-vain': { advice: ADD_MOBILE },
  landline: { advice: ADD_MOBILE },
  'no-mobile': { advice: ADD_MOBILE },
  'no-paid-channel': {
    advice: t(
      "They have only a mobile. Add an email address on the pupil's page, or ask for SMS to be set up.",
    ),
    to: '/support',
  },
  'no-opt-in': { advice: t("Ask whether they want WhatsApp, and record it on the pupil's page.") },
};
