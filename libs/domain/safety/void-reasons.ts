import { t } from '../language.js';

// A reason that Haazir words for voiding a sighting is stored in English, and read in the reader's language.

export const TAKEN_BACK = 'Taken back';
export const TICKED_BY_MISTAKE = 'Ticked by mistake';

/** What somebody typed stays as it is. */
export function describeVoidReason(stored: string): string {
  if (stored === TAKEN_BACK) return t('Taken back');
  return stored === TICKED_BY_MISTAKE ? t('Ticked by mistake') : stored;
}
