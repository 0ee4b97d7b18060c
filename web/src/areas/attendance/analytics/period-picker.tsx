import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PeriodQuery, Trend } from '#contracts/attendance/analytics';
import { addDays } from '#domain/days';
import { t } from '#domain/language';
import { IconButton } from '../../../components/button';
import { Tabs } from '../../../components/tabs';
import type { Answered } from './queries';
import type { View } from './use-view';
import { nameOfPeriod } from './wording';

interface Props {
  period: View['period'];
  shown: Answered<Trend, PeriodQuery> | undefined;
  today: string;
  onChange: (change: Partial<View>) => void;
}

const TABS = [
  { value: 'weekly', label: t('Weekly') },
  { value: 'monthly', label: t('Monthly') },
  { value: 'yearly', label: t('Yearly') },
] as const;

export function PeriodPicker({ period, shown, today, onChange }: Props): ReactElement {
  return (
    <div className="flex flex-wrap items-center justify-between gap-2 max-sm:*:w-full">
      <Tabs
        label={t('Period')}
        tabs={TABS}
        value={period}
        onChange={(to) => onChange({ period: to })}
      />
      <div className="flex items-center justify-between gap-1">
        <IconButton
          icon={ChevronLeft}
          label={t('Earlier period')}
          disabled={!shown?.hasEarlier}
          onClick={() => shown && onChange({ date: addDays(shown.from, -1) })}
        />
        <p aria-live="polite" className="min-w-44 text-center text-lg leading-tight font-bold">
          {shown && nameOfPeriod(shown.asked.period, shown)}
        </p>
        <IconButton
          icon={ChevronRight}
          label={t('Later period')}
          disabled={!shown || shown.to >= today}
          onClick={() => shown && onChange({ date: addDays(shown.to, 1) })}
        />
      </div>
    </div>
  );
}
