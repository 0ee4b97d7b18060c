import { t } from '#domain/language';
import type { Group, Standing } from '#domain/safety/standing';
import type { Tone } from '../../../components/tones';

export const NAMES_PATH = '/school-dashboard/whereabouts';

export const GROUP_NAMES: Record<Group, string> = {
  'in-school': t('In school'),
  out: t('Out of school'),
  unaccounted: t('Unaccounted for'),
  'not-known': t('Not yet known'),
  'not-due': t('Not due at school'),
};

export const STANDING_LOOK: Record<Standing, { label: string; tone: Tone }> = {
  'at-school': { label: t('At school'), tone: 'good' },
  'half-day': { label: t('Half-day'), tone: 'warn' },
  'on-duty': { label: t('On duty'), tone: 'good' },
  absent: { label: t('Absent'), tone: 'neutral' },
  leave: { label: t('On leave'), tone: 'neutral' },
  'on-bus': { label: t('On the bus'), tone: 'info' },
  'on-trip': { label: t('On a trip'), tone: 'info' },
  left: { label: t('Left by the gate'), tone: 'brand' },
  'gone-home': { label: t('Gone home'), tone: 'brand' },
  'day-over': { label: t('School is over'), tone: 'brand' },
  missing: { label: t('Missing'), tone: 'danger' },
  'no-word': { label: t('No word'), tone: 'warn' },
  disputed: { label: t('Staff disagree'), tone: 'warn' },
  'on-the-way': { label: t('The bus is late'), tone: 'info' },
  'not-marked': { label: t('Not marked yet'), tone: 'neutral' },
  'not-begun': { label: t('Before the bell'), tone: 'neutral' },
  'no-school': { label: t('No school today'), tone: 'neutral' },
};
