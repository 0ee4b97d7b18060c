import type { ReactElement } from 'react';
import type { Monitoring } from '#contracts/alerts';
import { t } from '#domain/language';

function figuresOf({ attendancePercent, alerts, registers }: Monitoring): [string, string][] {
  const { due, onTime } = alerts;
  const { expected, taken } = registers;
  return [
    attendancePercent === null ? ['–', t('No marks yet')] : [`${attendancePercent}%`, t('So far')],
    // Rounded down, so that 100% means every one.
    due === 0
      ? ['–', t('None due')]
      : [
          `${Math.floor((onTime * 100) / due)}%`,
          t('{{part}} of {{total}}', { part: onTime, total: due }),
        ],
    expected === 0
      ? ['–', t('None expected')]
      : [
          t('{{part}} of {{total}}', { part: taken, total: expected }),
          taken < expected ? t('{{count}} to come', { count: expected - taken }) : t('All are in'),
        ],
  ];
}

const LABELS = [t('Attendance today'), t('Alerts sent within 5 minutes'), t('Registers taken')];

export function MeasuredFigures({ morning }: { morning: Monitoring }): ReactElement {
  return (
    <dl className="card grid grid-cols-3 divide-x divide-line">
      {figuresOf(morning).map(([value, note], index) => (
        <div
          key={LABELS[index]}
          className="row-span-3 grid grid-rows-subgrid p-2.5 md:px-5 md:py-3"
        >
          <dt className="text-sm leading-tight font-semibold text-muted">{LABELS[index]}</dt>
          <dd className="mt-1 text-xl leading-tight font-bold md:text-3xl">{value}</dd>
          <dd className="text-sm leading-tight text-muted">{note}</dd>
        </div>
      ))}
    </dl>
  );
}
