import { t } from '#domain/language';
import { isBelow, type Summary } from '#domain/attendance/percentage';

interface Heat {
  least: number;
  label: string;
  look: string;
}

/** The ends of the scale are dark and its middle pale, as the bands of a percentage go. */
const STEPS = [
  { least: 95, look: 'bg-good-700 text-white' },
  { least: 90, look: 'bg-good-200' },
  { least: 85, look: 'bg-warn-200' },
  { least: 0, look: 'bg-warn-500' },
];

export const NO_HEAT = { label: t('Closed or not marked'), look: 'bg-paper text-muted' };

/** Highest first. The scale turns red at the school's threshold. */
export function heatsFor(threshold: number): Heat[] {
  const last = STEPS.findIndex(({ least }) => least <= threshold);
  const met = STEPS.slice(0, last + 1).map(({ least: from, look }, index) => {
    const [least, above] = [Math.max(from, threshold), STEPS[index - 1]?.least];
    const label = above ? `${least}–${above}%` : t('{{least}}% or more', { least });
    return { least, label, look };
  });
  const label = t('Below {{threshold}}%', { threshold });
  return [...met, { least: 0, label, look: 'bg-danger-700 text-white' }];
}

export function heatOf(summary: Summary | undefined, threshold: number): string {
  const heat = summary && heatsFor(threshold).find(({ least }) => !isBelow(summary, least));
  return (heat ?? NO_HEAT).look;
}
