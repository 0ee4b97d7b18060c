import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { cx } from '../lib/cx';
import { SOFT, type Tone } from './tones';

interface Props {
  icon: LucideIcon;
  tone?: Tone;
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function EmptyState({
  icon: Icon,
  tone = 'brand',
  title,
  action,
  children,
}: Props): ReactElement {
  return (
    <div className="card flex flex-col items-center px-5 py-9 text-center">
      <span className={cx('grid size-14 place-items-center rounded-2xl', SOFT[tone])}>
        <Icon size={28} />
      </span>
      <h2 className="mt-4 max-w-full text-xl leading-tight font-bold">{title}</h2>
      <p className="mt-1.5 max-w-md text-muted">{children}</p>
      {action && <div className="mt-5">{action}</div>}
    </div>
  );
}
