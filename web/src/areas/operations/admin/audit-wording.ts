import { locale, t } from '#domain/language';

const PHRASES: Partial<Record<string, string>> = {
  'Migrated an account': t('Migrated an account'),
  'Created an admin': t('Created an admin'),
  'Suspended an account': t('Suspended an account'),
  'Lifted a suspension': t('Lifted a suspension'),
  'Signed an account out everywhere': t('Signed an account out everywhere'),
  'Looked at marks': t('Looked at marks'),
  'Approved a school': t('Approved a school'),
  'Rejected a school': t('Rejected a school'),
  'Delisted a school': t('Delisted a school'),
  'Removed a school': t('Removed a school'),
  'Removed a sign-up': t('Removed a sign-up'),
  'Switched attendance on': t('Switched attendance on'),
  'Switched attendance off': t('Switched attendance off'),
  'Set the daily cap on paid messages': t('Set the daily cap on paid messages'),
  'Retried a parked job': t('Retried a parked job'),
  'Asked for a backup': t('Asked for a backup'),
  'Every school': t('Every school'),
  'New schools': t('New schools'),
  'command line': t('command line'),
};

/** The log is stored in English. Anything that is not one of its phrases is shown as written. */
export function auditWording(stored: string): string {
  const [, side, reason = ''] =
    /^Unlocked the (school|parent)'s mark \((.*)\)$/s.exec(stored) ?? [];
  if (side === 'school') return t("Unlocked the school's mark ({{reason}})", { reason });
  if (side === 'parent') return t("Unlocked the parent's mark ({{reason}})", { reason });
  const month = /^Set the academic year to start in (\w+)$/.exec(stored)?.[1];
  if (month) {
    const name = new Date(`1 ${month} 2000`).toLocaleString(locale(), { month: 'long' });
    return t('Set the academic year to start in {{month}}', { month: name });
  }
  return PHRASES[stored] ?? stored;
}
