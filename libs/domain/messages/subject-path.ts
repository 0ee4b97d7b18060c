import type { Side } from '../marks.js';
import type { Notice } from './notices.js';

/** What a message holds beside its notice. A stored delivery is one. */
export interface Envelope {
  side?: Side | null;
  issueId?: string | null;
  /** The pupils that the notice names. */
  about?: string[] | null;
}

type Query = Record<string, string | null | undefined>;

function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value ? [`${name}=${encodeURIComponent(value)}`] : [],
  );
  return pairs.length > 0 ? `${path}?${pairs.join('&')}` : path;
}

const atSchool = (page: string, query: Query = {}): string =>
  withQuery(`/school-dashboard/${page}`, query);

export function issuePath(side: Side, issue?: string | null): string {
  return side === 'parent'
    ? withQuery('/parent-dashboard/issues', { issue })
    : atSchool('monitoring', { issue });
}

/**
 * The screen that shows what a notice is about. The bell, the toast, the push and the button in
 * the mail all lead there. Null is for mail that has a link of its own, or nothing to show.
 * The switch has no default, so that a new kind of notice does not compile until it is here.
 */
export function subjectPath(notice: Notice, { about, issueId }: Envelope): string | null {
  const child = 'studentId' in notice ? notice.studentId : about?.[0];
  const atHome = (page: string, query: Query = {}): string =>
    withQuery(`/parent-dashboard/${page}`, { child, ...query });
  const pupilsDay = (date: string): string =>
    child ? withQuery(`/attendance/${child}`, { date }) : atSchool('attendance', { date });

  switch (notice.type) {
    case 'alert':
    case 'all-clear':
    case 'word':
      return issuePath(notice.side, issueId);

    case 'hold':
    case 'holds':
    case 'summary':
    case 'summary-clear':
    case 'digest':
      return atSchool('monitoring');
    case 'late-registers':
    case 'restored':
      return atSchool('attendance', { date: notice.date });
    case 'note-cancelled':
      return pupilsDay(notice.date);
    case 'note-sent':
      return atSchool('leave-notes');
    case 'note-withdrawn':
      return atSchool('leave-notes', { show: 'earlier' });
    case 'note-accepted':
    case 'note-declined':
      return atHome('attendance', { date: notice.from });
    case 'substitute-named':
      return atSchool('attendance', { class: notice.classId });
    case 'substitute-removed':
      return atSchool('attendance');
    case 'marks-disputed':
      return atSchool('monitoring');
    case 'arrival-doubted':
    case 'reminder':
      return atHome('overview');
    case 'arrival':
    case 'past-absence':
      return atHome('attendance', { date: notice.date });
    case 'closure':
    case 'closure-cancelled':
      return atHome('attendance', { date: notice.from });

    case 'marks-published':
    case 'marks-changed':
    case 'marks-relabelled':
    case 'marks-withdrawn':
    case 'daily-progress':
      return atHome('performance');
    case 'shortage-warning':
      return atHome('analytics');

    case 'link-requested':
    case 'link-email-changed':
      return atSchool('families');
    case 'link-approved':
    case 'link-added':
      return atHome('overview');
    case 'link-declined':
    case 'link-ended':
      // The reader may not open that child.
      return '/parent-dashboard/overview';

    case 'school-signed-up':
    case 'provider-fault':
      return '/admin?tab=system';
    case 'school-rejected':
      return '/support';
    case 'school-approved':
    case 'handed-over':
      return atSchool('overview');
    case 'test':
      return '/account/alerts';

    case 'confirm-email':
    case 'reset-password':
    case 'change-email':
    case 'email-change-asked':
    case 'password-changed':
    case 'reauthenticate':
    case 'referral':
    case 'staff-invitation':
    case 'guardian-invitation':
      return null;
  }
}
