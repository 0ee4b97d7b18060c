import { t } from '#domain/language';
import type { Summary } from '#domain/percentage';

/** The ends of the scale are dark and its middle pale, as the bands of a percentage go. */
export const HEATS = [
  { least: 95, label: t('95% or more'), look: 'bg-good-700 text-white' },
  { least: 90, label: '90–95%', look: 'bg-good-200' },
  { least: 85, label: '85–90%', look: 'bg-warn-200' },
  { least: 75, label: '75–85%', look: 'bg-warn-500' },
  { least: 0, label: t('Below 75%'), look: 'bg-danger-700 text-white' },
];

export const NO_HEAT = { label: t('Closed or not marked'), look: 'bg-paper text-muted' };

export function heatOf(summary: Summary | undefined): string {
  const heat = summary && HEATS.find(({ least }) => summary.attended * 100 >= summary.days * least);
  return (heat ?? NO_HEAT).look;
}
