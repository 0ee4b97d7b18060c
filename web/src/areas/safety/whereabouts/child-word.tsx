import type { ReactElement } from 'react';
import type { WhereaboutsView } from '#contracts/safety/sightings';
import { t } from '#domain/language';
import { cx } from '../../../lib/cx';
import { useStudent } from '../../school/settings/queries';
import { useWhereabouts } from './queries';

const WORDS: Partial<Record<WhereaboutsView['standing'], string>> = {
  'at-school': t('At school'),
  'on-bus': t('On the bus'),
  'on-the-way': t('The bus is late'),
  'on-trip': t('On a trip'),
  left: t('Left by the gate'),
  'gone-home': t('Gone home'),
  'day-over': t('School is over'),
  'half-day': t('Half-day'),
  'on-duty': t('On duty'),
  absent: t('Absent'),
  'no-word': t('Not in class'),
  leave: t('On leave'),
  missing: t('Missing'),
  checking: t('Being checked'),
  'no-school': t('No school today'),
};

/** Under a child's name in the switcher, so that a parent of several sees them all at once. */
export function ChildWord({ id }: { id: string }): ReactElement | null {
  const today = useStudent(id).data?.school.today;
  return today ? <Word id={id} today={today} /> : null;
}

function Word({ id, today }: { id: string; today: string }): ReactElement | null {
  const standing = useWhereabouts(id, today).data?.standing;
  if (!standing) return null;
  const isRed = standing === 'missing' || standing === 'no-word';
  return (
    <span className={cx('block text-xs leading-tight', isRed ? 'text-danger-700' : 'font-normal')}>
      {WORDS[standing] ?? t('Not marked yet')}
    </span>
  );
}
