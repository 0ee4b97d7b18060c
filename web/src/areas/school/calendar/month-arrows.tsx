import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { IconButton } from '../../../components/button';
import { monthAfter, monthBefore } from './months';

interface Props {
  month: string;
  onChange: (month: string) => void;
}

export function MonthArrows({ month, onChange }: Props): ReactElement {
  return (
    <div className="-my-2 -mr-2 flex">
      <IconButton
        icon={ChevronLeft}
        label={t('Previous month')}
        onClick={() => onChange(monthBefore(month))}
      />
      <IconButton
        icon={ChevronRight}
        label={t('Next month')}
        onClick={() => onChange(monthAfter(month))}
      />
    </div>
  );
}
