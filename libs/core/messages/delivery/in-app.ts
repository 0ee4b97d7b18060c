import type { AlertType } from '#contracts/realtime';
import { describeAllClear } from '#domain/statements';
import { t } from '#domain/language';
import { type Envelope, subjectPath } from '#domain/messages/subject-path';
import { headline, type Notice } from '#domain/messages/notices';

export interface InApp {
  type: AlertType;
  text: string;
  path: string;
}

/** A notice as a notification inside the app, or null if it has no place there. */
export function inApp(notice: Notice, envelope: Envelope): InApp | null {
  const type = typeOf(notice);
  const path = subjectPath(notice, envelope);
  return type && path ? { type, text: textOf(notice), path } : null;
}

function textOf(notice: Notice): string {
  const text = headline(notice);
  if (notice.type === 'word') return `${text}: ${notice.text}`;
  if (notice.type !== 'all-clear') return text;
  return t('{{headline}}. {{said}}', {
    headline: text,
    said: describeAllClear(notice.pupil, notice.statement),
  });
}

/** Decides its icon and its toast's title. Null is for what goes by mail alone. */
function typeOf(notice: Notice): AlertType | null {
  switch (notice.type) {
    case 'alert':
    case 'summary':
      return notice.kind;
    case 'summary-clear':
      return 'all-clear';
    case 'holds':
      return 'hold';
    case 'all-clear':
    case 'hold':
    case 'digest':
    case 'late-registers':
    case 'reminder':
    case 'arrival':
      return notice.type;
    case 'word':
    case 'past-absence':
    case 'restored':
    case 'substitute-named':
    case 'substitute-removed':
    case 'arrival-doubted':
    case 'closure':
    case 'closure-cancelled':
      return 'notice';
    case 'note-sent':
    case 'note-withdrawn':
    case 'note-accepted':
    case 'note-declined':
    case 'note-cancelled':
      return 'leave';
    case 'marks-disputed':
      return 'mismatch';
    case 'marks-published':
    case 'marks-changed':
    case 'marks-relabelled':
    case 'marks-withdrawn':
      return 'marks';
    case 'daily-progress':
      return 'progress';
    case 'shortage-warning':
      return 'warning';
    case 'link-requested':
    case 'link-approved':
    case 'link-declined':
    case 'link-ended':
    case 'link-added':
    case 'link-email-changed':
      return 'link';
    case 'test':
    case 'provider-fault':
    case 'confirm-email':
    case 'reset-password':
    case 'change-email':
    case 'email-change-asked':
    case 'password-changed':
    case 'reauthenticate':
    case 'school-signed-up':
    case 'school-approved':
    case 'school-rejected':
    case 'handed-over':
    case 'referral':
    case 'staff-invitation':
    case 'guardian-invitation':
      return null;
  }
}
