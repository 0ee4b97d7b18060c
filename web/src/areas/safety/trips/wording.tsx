import { Check, type LucideIcon, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TripRow } from '#contracts/safety/trips';
import { t } from '#domain/language';
import { needsNamedCollector } from '#domain/safety/roll';
import type { Consent, TripStanding, TripState } from '#domain/safety/trip';
import { Badge } from '../../../components/badge';
import type { Tone } from '../../../components/tones';
import type { Count, Line } from './lines';

export interface Look {
  label: string;
  tone: Tone;
  icon?: LucideIcon;
}

export function LookBadge({ look: { label, tone, icon } }: { look: Look }): ReactElement {
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}

export const STATE_LOOKS: Record<TripState, Look> = {
  planned: { label: t('Planned'), tone: 'brand' },
  out: { label: t('Out now'), tone: 'info' },
  overdue: { label: t('Not back'), tone: 'danger' },
  back: { label: t('Returned'), tone: 'good', icon: Check },
  'never-left': { label: t('Not counted'), tone: 'warn' },
  cancelled: { label: t('Cancelled'), tone: 'neutral' },
};

const CONSENT_LOOKS: Record<Consent, Look> = {
  yes: { label: t('May go'), tone: 'good', icon: Check },
  no: { label: t('Said no'), tone: 'neutral', icon: X },
  differ: { label: t('Disagree'), tone: 'warn' },
  unanswered: { label: t('No answer'), tone: 'neutral' },
};

const STAYS: Look = { label: t('Not going'), tone: 'neutral' };
const STANDING_LOOKS: Record<TripStanding, Look> = {
  'not-counted': STAYS,
  out: { label: t('On the trip'), tone: 'info' },
  missing: { label: t('Missing'), tone: 'danger' },
  back: { label: t('At school'), tone: 'good' },
  'handed-over': { label: t('Gone home'), tone: 'good' },
};

export const COUNT_TITLES: Record<Count, string> = {
  out: t('Count at departure'),
  again: t('Count again'),
  back: t('Count back into school'),
  home: t('Count and send home'),
};

/** Before a trip leaves, a pupil's consent; after that, where she is. */
export function lookOfRow({ consent, standing }: TripRow, hasLeft: boolean): Look {
  return hasLeft ? STANDING_LOOKS[standing] : CONSENT_LOOKS[consent];
}

export function lookOfLine({ row, answer }: Line, count: Count): Look {
  if (!answer) return STANDING_LOOKS[row.standing];
  if (answer === 'stays') return STAYS;
  if (answer === 'not-seen') return { label: t('Not seen'), tone: 'danger', icon: X };
  const label = count === 'out' || answer === 'released' ? t('Going') : t('Here');
  return { label, tone: 'good', icon: Check };
}

export function consentWarning({ consent }: TripRow): string | undefined {
  const words = { no: t('The family said no'), differ: t('Guardians differ') };
  return consent === 'yes'
    ? undefined
    : consent === 'unanswered'
      ? t('No consent')
      : words[consent];
}

export function warningOf({ row, answer }: Line, count: Count): string | undefined {
  const { whereabouts, custody } = row;
  if (whereabouts === 'missing') return t('Missing');
  if (count === 'home' && !answer && needsNamedCollector(custody))
    return custody.askOffice ? t('Ask the office') : t('Name the collector');
  if (count !== 'out') return undefined;
  const place = whereabouts === 'gone-home' ? t('Gone home') : undefined;
  return consentWarning(row) ?? (row.isAway ? t('Marked absent') : place);
}

/** Such as "38 here" and "1 not seen". */
export function tallyOf(looks: Look[]): string[] {
  const labels = looks.map(({ label }) => label.toLowerCase());
  return [...new Set(labels)]
    .map((label) => ({ label, count: labels.filter((each) => each === label).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ label, count }) => `${count}\u00A0${label}`);
}
