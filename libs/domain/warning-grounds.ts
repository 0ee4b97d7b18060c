import { formatDay } from './days.js';
import { t } from './language.js';

export const CONCERNS = ['below', 'heading', 'run'] as const;
export type Concern = (typeof CONCERNS)[number];

/** Why a family was warned, as things stood that day. */
export interface Grounds {
  concerns: Concern[];
  recent: { attended: number; days: number; percent: number | null };
  run: { days: number; leave: number; since: string } | null;
  leaveAhead: number;
}

/** The run of absence, if it is one of the grounds. */
export function longRunOf(grounds: Grounds | null | undefined): Grounds['run'] {
  return grounds?.concerns.includes('run') ? grounds.run : null;
}

/**
 * The reasons of a warning, a paragraph each, for the mail, the printed letter and the record.
 * A warning that was stored without its grounds gives the threshold alone.
 */
export function reasonsOf(grounds: Grounds | null | undefined, threshold: number): string[] {
  if (!grounds) return [t('The school requires at least {{threshold}}%.', { threshold })];
  const { concerns, recent, leaveAhead } = grounds;
  const run = longRunOf(grounds);
  const reasons = [
    concerns.includes('below') && [
      t('Attendance is below the {{threshold}}% that the school requires.', { threshold }),
    ],
    concerns.includes('heading') && [
      t('The year is on course to end below the {{threshold}}% that the school requires.', {
        threshold,
      }),
      t('Of the last {{days}} school days, {{attended}} were attended.', {
        days: recent.days,
        attended: recent.attended,
      }),
      leaveAhead > 0 && t('Days of leave still to come: {{leaveAhead}}.', { leaveAhead }),
    ],
    run && [
      t('The last {{days}} school days were missed in a row, since {{day}}.', {
        days: run.days,
        day: formatDay(run.since),
      }),
      run.leave > 0 && t('Leave was granted for {{leave}} of them.', { leave: run.leave }),
    ],
  ];
  return reasons.flatMap((sentences) => (sentences ? sentences.filter(Boolean).join(' ') : []));
}
