import { formatDay } from '../days.js';
import { t } from '../language.js';
import { STATUSES } from '../marks.js';
import type { Summary } from './percentage.js';

export const REGISTER_CELLS = [...STATUSES, 'closed', 'not-enrolled'] as const;
export type RegisterCell = (typeof REGISTER_CELLS)[number];

/** The same in every language, as on a paper register. */
export const CELL_CODES: Record<RegisterCell, string> = {
  present: 'P',
  absent: 'A',
  'half-day': 'HD',
  late: 'LT',
  leave: 'LV',
  'on-duty': 'OD',
  holiday: 'H',
  closed: 'H',
  'not-enrolled': '–',
};

/** "92.9", or a dash when no day counts. */
export function percentText({ percent }: Summary): string {
  return percent === null ? '–' : percent.toFixed(1);
}

/** What a register says of a pupil who came to the class, or went from it, during the month. */
export function remarksOf(pupil: { joinedOn: string | null; leftOn: string | null }): string {
  const { joinedOn, leftOn } = pupil;
  return [
    joinedOn && t('Joined {{day}}', { day: formatDay(joinedOn) }),
    leftOn && t('Last day {{day}}', { day: formatDay(leftOn) }),
  ]
    .filter(Boolean)
    .join(' · ');
}
