import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { cx } from '../lib/cx';
import { SOFT, type Tone } from './tones';

interface Props {
  tone: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Badge({ tone, icon: Icon, children }: Props): ReactElement {
  return (
    <span
      className={cx(
        'badge inline-flex h-7 shrink-0 items-center gap-1 rounded-full border px-2.5 text-sm font-semibold whitespace-nowrap',
        SOFT[tone],
      )}
    >
      {Icon && <Icon size={14} strokeWidth={2.5} />}
      {children}
    </span>
  );
}
