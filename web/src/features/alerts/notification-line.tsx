import {
  AlarmClock,
  Award,
  CircleCheck,
  CirclePause,
  ClipboardList,
  HeartHandshake,
  type LucideIcon,
  Megaphone,
  ShieldCheck,
  Siren,
  TrendingUp,
  TriangleAlert,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { User } from '#contracts/accounts';
import type { NotificationView } from '#contracts/alerts';
import type { AlertType } from '#contracts/realtime';
import { t } from '#domain/language';
import { SOFT, type Tone } from '../../components/tones';
import { cx } from '../../lib/cx';
import { homeOf, issuesPathOf, landingOf } from '../../lib/paths';
import { formatAgo } from '../../lib/time';

const LOOKS: Record<AlertType, [LucideIcon, Tone]> = {
  missing: [Siren, 'danger'],
  unexplained: [TriangleAlert, 'warn'],
  mismatch: [TriangleAlert, 'warn'],
  digest: [TriangleAlert, 'warn'],
  hold: [CirclePause, 'warn'],
  'late-registers': [ClipboardList, 'warn'],
  'all-clear': [ShieldCheck, 'good'],
  arrival: [CircleCheck, 'good'],
  link: [HeartHandshake, 'brand'],
  notice: [Megaphone, 'info'],
  marks: [Award, 'brand'],
  progress: [TrendingUp, 'brand'],
  warning: [TriangleAlert, 'warn'],
  reminder: [AlarmClock, 'info'],
};

function pathOf(type: AlertType, user: User): string {
  if (type === 'link' && user.userType === 'school') return '/school-dashboard/families';
  if (type === 'link' || type === 'reminder' || type === 'arrival') return homeOf(user.userType);
  if (type === 'marks' || type === 'progress') return '/parent-dashboard/performance';
  if (type === 'warning') return '/parent-dashboard/analytics';
  if (type === 'late-registers' && user.role === 'teacher') return landingOf(user);
  return issuesPathOf(user.userType);
}

interface Props {
  notification: NotificationView;
  user: User;
  now: number;
  onFollow: () => void;
}

export function NotificationLine({ notification, user, now, onFollow }: Props): ReactElement {
  const { type, text, at, read } = notification;
  const [Icon, tone] = LOOKS[type];
  return (
    <Link
      to={pathOf(type, user)}
      onClick={onFollow}
      className="flex gap-3 rounded-xl px-2 py-2.5 -outline-offset-2 hover:bg-paper"
    >
      <span className={cx('grid size-10 shrink-0 place-items-center rounded-full', SOFT[tone])}>
        <Icon size={20} />
      </span>
      <span className="min-w-0 leading-snug">
        <span className={cx('block', !read && 'font-semibold')}>{text}</span>{' '}
        <span className="text-sm text-muted">
          {!read && <strong className="text-brand-700">{t('New')} · </strong>}
          {formatAgo(at, now)}
        </span>
      </span>
    </Link>
  );
}
