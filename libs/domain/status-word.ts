import { language, t } from './language.js';
import type { Status } from './marks.js';

/** A status inside a sentence, where English has the API's own word. */
export function statusWord(status: Status): string {
  return language() === 'en' ? status : statusPhrase(status);
}

/** What follows "marked Asha …". */
export function statusPhrase(status: Status): string {
  return {
    present: t('present'),
    absent: t('absent'),
    'half-day': t('present for half the day'),
    holiday: t('on holiday'),
    late: t('late'),
    leave: t('on leave'),
    'on-duty': t('on duty'),
  }[status];
}
