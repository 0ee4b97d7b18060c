import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Week } from '#domain/school/calendar';
import { t } from '#domain/language';
import { Button, IconButton } from '../../../components/button';
import { OneOf, SomeOf } from '../../../components/choices';
import { describeOff, NTHS, WEEKDAYS } from './wording';

type Off = Week['offs'][number];

const SHORT_DAYS = WEEKDAYS.map(({ value, short }) => ({ value, label: short }));
const LIKELIEST_NTHS = [2, 4, 1, 3, 5];

export function WeekFields({
  week: { days, offs },
  onChange,
}: {
  week: Week;
  onChange: (week: Week) => void;
}): ReactElement {
  const working = WEEKDAYS.filter(({ value }) => days.includes(value));
  const suggested = working
    .toReversed()
    .flatMap(({ value: weekday }) => LIKELIEST_NTHS.map((nth) => ({ weekday, nth })))
    .find(({ weekday, nth }) => !offs.some((off) => off.weekday === weekday && off.nth === nth));
  const replace = (at: number, ...by: Off[]): void =>
    onChange({ days, offs: offs.flatMap((off, index) => (index === at ? by : off)) });

  return (
    <>
      <SomeOf
        label={t('Working days')}
        choices={SHORT_DAYS}
        value={days}
        onChange={(chosen) =>
          onChange({ days: chosen, offs: offs.filter(({ weekday }) => chosen.includes(weekday)) })
        }
      />
      {offs.map((off, index) => (
        <div
          key={index}
          role="group"
          aria-label={describeOff(off)}
          className="grid grid-cols-[1fr_1fr_auto] items-end gap-2"
        >
          <OneOf
            label={t('Off on the')}
            choices={NTHS}
            value={off.nth}
            onChange={(nth) => replace(index, { ...off, nth })}
          />
          <OneOf
            label={t('Day')}
            choices={working}
            value={off.weekday}
            onChange={(weekday) => replace(index, { ...off, weekday })}
          />
          <IconButton icon={X} label={t('Remove this rule')} onClick={() => replace(index)} />
        </div>
      ))}
      {suggested && (
        <Button
          variant="secondary"
          icon={Plus}
          onClick={() => onChange({ days, offs: [...offs, suggested] })}
        >
          {t('Add a monthly day off')}
        </Button>
      )}
    </>
  );
}
