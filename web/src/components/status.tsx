import {
  Briefcase,
  Check,
  Clock,
  Contrast,
  FileText,
  type LucideIcon,
  Minus,
  Sun,
  X,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import { Badge } from './badge';
import type { Tone } from './tones';

export const STATUS_LOOK: Record<Status, { label: string; tone: Tone; icon: LucideIcon }> = {
  present: { label: t('Present'), tone: 'good', icon: Check },
  absent: { label: t('Absent'), tone: 'danger', icon: X },
  'half-day': { label: t('Half-day'), tone: 'warn', icon: Contrast },
  holiday: { label: t('Holiday'), tone: 'info', icon: Sun },
  late: { label: t('Late'), tone: 'good', icon: Clock },
  leave: { label: t('Leave'), tone: 'danger', icon: FileText },
  'on-duty': { label: t('On duty'), tone: 'good', icon: Briefcase },
};

const NOT_MARKED = { label: t('Not marked'), tone: 'neutral', icon: Minus } as const;

export function StatusBadge({ status }: { status: Status | null }): ReactElement {
  const { label, tone, icon } = status ? STATUS_LOOK[status] : NOT_MARKED;
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}
