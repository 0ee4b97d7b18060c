import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { cx } from '../lib/cx';
import { SOFT, type Tone } from './tones';

const ICONS: Partial<Record<Tone, LucideIcon>> = {
  good: CircleCheck,
  warn: TriangleAlert,
  danger: CircleAlert,
};

interface Props {
  tone: Tone;
  title?: string;
  icon?: LucideIcon;
  action?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone, title, icon, action, children }: Props): ReactElement {
  const Icon = icon ?? ICONS[tone] ?? Info;
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={cx('flex gap-3 rounded-xl border p-3.5', SOFT[tone])}
    >
      <Icon size={20} className="mt-px" />
      <div className="min-w-0 flex-1 leading-snug">
        {title && <p className="font-bold">{title}</p>}
        {children}
        {action && <div className="mt-3">{action}</div>}
      </div>
    </div>
  );
}
