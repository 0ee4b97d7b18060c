import type { ReactElement } from 'react';
import { plural, t } from '#domain/language';
import { bandOf, isBelow, type Summary } from '#domain/attendance/percentage';

const FILLS = { green: 'bg-good-500', yellow: 'bg-warn-500', red: 'bg-danger-500' };

interface Props {
  label: string;
  summary: Summary;
  /** The percentage that the school requires. */
  threshold: number;
}

/** The colours change at 75% and 90% in every school. The words go by the school's own threshold. */
function wordFor(summary: Summary, threshold: number): string {
  if (isBelow(summary, threshold)) return t('Below {{threshold}}%', { threshold });
  return bandOf(summary) === 'green'
    ? t('Good')
    : t('Meets the required {{threshold}}%', { threshold });
}

export function AttendanceBar({ label, summary, threshold }: Props): ReactElement {
  const { attended, days, percent } = summary;
  const band = bandOf(summary);
  return (
    <div>
      <div className="flex items-baseline justify-between gap-3">
        <span className="font-semibold">{label}</span>
        <span className="text-2xl font-bold">
          {percent === null ? '–' : `${percent.toFixed(1)}%`}
        </span>
      </div>
      <div aria-hidden className="h-2.5 overflow-hidden rounded-full bg-wash">
        {band && (
          <div
            className={`h-full rounded-full ${FILLS[band]}`}
            style={{ width: `${percent ?? 0}%` }}
          />
        )}
      </div>
      <p className="mt-1.5 text-sm text-muted">
        {band
          ? `${plural('{{attended}} of {{count}} day', '{{attended}} of {{count}} days', days, { attended })} · ${wordFor(summary, threshold)}`
          : t('No days marked yet')}
      </p>
    </div>
  );
}
