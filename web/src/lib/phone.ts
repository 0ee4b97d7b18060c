import { t } from '#domain/language';

/** The props of a field that takes a phone number. */
export const PHONE = {
  label: t('Phone Number'),
  type: 'tel',
  inputMode: 'numeric',
  autoComplete: 'tel-national',
  hint: t('10 digits, no country code'),
} as const;

export function phoneDigits(typed: string): string {
  return typed.replace(/[\s()-]/g, '').replace(/^(\+?91|0)(?=\d{10}$)/, '');
}
