import type { ReactElement } from 'react';
import { plural, t } from '#domain/language';
import { bandOf, type Summary } from '#domain/percentage';

const BANDS = {
  green: { fill: 'bg-good-500', word: t('Good') },
  yellow: { fill: 'bg-warn-500', word: t('Below 90%') },
  red: { fill: 'bg-danger-500', word: t('Below 75%') },
};

interface Props {
  label: string;
  summary: Summary;
}

export function AttendanceBar({ label, summary }: Props): ReactElement {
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
            className={`h-full rounded-full ${BANDS[band].fill}`}
            style={{ width: `${percent ?? 0}%` }}
          />
        )}
      </div>
      <p className="mt-1.5 text-sm text-muted">
        {band
          ? `${plural('{{attended}} of {{count}} day', '{{attended}} of {{count}} days', days, { attended })} · ${BANDS[band].word}`
          : t('No days marked yet')}
      </p>
    </div>
  );
}
