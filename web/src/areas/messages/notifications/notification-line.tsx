import {
  AlarmClock,
  Award,
  CircleCheck,
  CirclePause,
  ClipboardList,
  DoorOpen,
  FileText,
  HeartHandshake,
  type LucideIcon,
  MapPinned,
  Megaphone,
  ShieldCheck,
  Siren,
  TrendingUp,
  TriangleAlert,
  Users,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { NotificationView } from '#contracts/messages/notifications';
import type { AlertType } from '#domain/messages/alerts';
import { t } from '#domain/language';
import { SOFT, type Tone } from '../../../components/tones';
import { cx } from '../../../lib/cx';
import { formatAgo } from '../../../lib/time';

const LOOKS: Record<AlertType, [LucideIcon, Tone]> = {
  missing: [Siren, 'danger'],
  unexplained: [TriangleAlert, 'warn'],
  mismatch: [TriangleAlert, 'warn'],
  digest: [TriangleAlert, 'warn'],
  hold: [CirclePause, 'warn'],
  'late-registers': [ClipboardList, 'warn'],
  closing: [ClipboardList, 'warn'],
  'late-rolls': [ClipboardList, 'warn'],
  'all-clear': [ShieldCheck, 'good'],
  arrival: [CircleCheck, 'good'],
  awaited: [ClipboardList, 'warn'],
  handover: [DoorOpen, 'info'],
  pass: [DoorOpen, 'brand'],
  barred: [Siren, 'danger'],
  leave: [FileText, 'info'],
  muster: [Users, 'warn'],
  bus: [TriangleAlert, 'warn'],
  link: [HeartHandshake, 'brand'],
  notice: [Megaphone, 'info'],
  trip: [MapPinned, 'info'],
  marks: [Award, 'brand'],
  progress: [TrendingUp, 'brand'],
  warning: [TriangleAlert, 'warn'],
  reminder: [AlarmClock, 'info'],
};

interface Props {
  notification: NotificationView;
  now: number;
  onFollow: () => void;
}

export function NotificationLine({ notification, now, onFollow }: Props): ReactElement {
  const { type, text, path, at, read } = notification;
  const [Icon, tone] = LOOKS[type];
  return (
    <Link
      to={path}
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
