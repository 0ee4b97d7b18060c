import type { ReactElement } from 'react';
import type { Monitoring } from '#contracts/safety/monitoring';
import { t } from '#domain/language';

type Figure = [value: string, note: string];

function figuresOf({ attendancePercent, alerts, registers }: Monitoring): Record<string, Figure> {
  const { due, onTime } = alerts;
  const { expected, taken } = registers;
  return {
    [t('Attendance today')]:
      attendancePercent === null
        ? ['–', t('No marks yet')]
        : [`${attendancePercent}%`, t('So far')],
    // Rounded down, so that 100% means every one.
    [t('Alerts sent within 5 minutes')]:
      due === 0
        ? ['–', t('None due')]
        : [
            `${Math.floor((onTime * 100) / due)}%`,
            t('{{part}} of {{total}}', { part: onTime, total: due }),
          ],
    [t('Registers taken')]:
      expected === 0
        ? ['–', t('None expected')]
        : [
            t('{{part}} of {{total}}', { part: taken, total: expected }),
            taken < expected
              ? t('{{count}} to come', { count: expected - taken })
              : t('All are in'),
          ],
  };
}

export function MeasuredFigures({ morning }: { morning: Monitoring }): ReactElement {
  return (
    <dl className="card grid grid-cols-3 divide-x divide-line">
      {Object.entries(figuresOf(morning)).map(([label, [value, note]]) => (
        <div key={label} className="row-span-3 grid grid-rows-subgrid p-2.5 md:px-5 md:py-3">
          <dt className="text-sm leading-tight font-semibold text-muted">{label}</dt>
          <dd className="mt-1 text-xl leading-tight font-bold md:text-3xl">{value}</dd>
          <dd className="text-sm leading-tight text-muted">{note}</dd>
        </div>
      ))}
    </dl>
  );
}
