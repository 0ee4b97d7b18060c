import { forStaff, type Language } from '../language.js';
import type { Notice } from './notices.js';

/** The types of message that no family gets. They are worded only in the staff's languages. */
export const STAFF_NOTICES: Notice['type'][] = [
  'aboard-settled',
  'unlisted-adult',
  'awaited',
  'barred-at-gate',
  'collector-proposed',
  'digest',
  'entry-refused',
  'handed-over',
  'hold',
  'holds',
  'late-registers',
  'late-rolls',
  'late-sighting',
  'link-email-changed',
  'link-mobile-taken',
  'link-requested',
  'marks-disputed',
  'mobile-invitation',
  'muster-ended',
  'muster-started',
  'not-handed-over',
  'note-sent',
  'note-withdrawn',
  'pass-asked',
  'pass-expected',
  'provider-fault',
  'referral',
  'restored',
  'run-overdue',
  'school-approved',
  'school-rejected',
  'school-signed-up',
  'staff-invitation',
  'still-aboard',
  'substitute-named',
  'substitute-removed',
  'summary',
  'summary-clear',
  'trip-no-consent',
  'trip-off',
  'trip-overdue',
  'trip-search',
  'trip-uncounted',
  'trip-yours',
  'whatsapp-stopped',
];

/** The language of a notice to someone who reads `chosen`. */
export function languageOfNotice({ type }: Notice, chosen: Language): Language {
  return STAFF_NOTICES.includes(type) ? forStaff(chosen) : chosen;
}
