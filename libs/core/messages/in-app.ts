import type { Alert } from '#contracts/realtime';
import { describeAllClear } from '#domain/issue-text';
import { t } from '#domain/language';
import { headline, type Notice } from '#domain/notices';

/** A notice as a notification inside the app, or null if it has no place there. */
export function inApp(notice: Notice): Pick<Alert, 'type' | 'text'> | null {
  const text = headline(notice);
  switch (notice.type) {
    case 'alert':
      return { type: notice.kind, text };
    case 'all-clear':
      return {
        type: 'all-clear',
        text: t('{{headline}}. {{said}}', {
          headline: text,
          said: describeAllClear(notice.pupil, notice.statement),
        }),
      };
    case 'word':
      return { type: 'notice', text: `${text}: ${notice.text}` };
    case 'marks-published':
    case 'marks-changed':
      return { type: 'marks', text };
    case 'daily-progress':
      return { type: 'progress', text };
    case 'shortage-warning':
      return { type: 'warning', text };
    case 'past-absence':
      return { type: 'notice', text };
    case 'note-cancelled':
      return { type: 'late-registers', text };
    case 'hold':
    case 'digest':
    case 'late-registers':
    case 'reminder':
    case 'arrival':
      return { type: notice.type, text };
    default:
      return notice.type.startsWith('link-') ? { type: 'link', text } : null;
  }
}
