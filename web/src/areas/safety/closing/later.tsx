import type { ReactElement } from 'react';
import type { Closing } from '#contracts/safety/closing';
import { t } from '#domain/language';
import { formatMoment } from '../../../lib/time';
import { numeral } from './wording';

interface Props {
  signature: NonNullable<Closing['signature']>;
  date: string;
  timeZone: string;
}

export function Later({
  signature: { later, laterAtStops },
  date,
  timeZone,
}: Props): ReactElement | null {
  if (later.length + laterAtStops === 0) return null;
  const when = (at: string): string => formatMoment(at, timeZone, date);
  return (
    <div className="flex flex-col gap-1 text-sm leading-snug wrap-anywhere">
      <h3 className="break-after-avoid text-base font-bold">{t('Since it was signed')}</h3>
      {laterAtStops > 0 && (
        <p>
          {t('Riders handed over at their stops: {{riders}}', { riders: numeral(laterAtStops) })}
        </p>
      )}
      {later.map(({ at, arrivedAt, className, text }, index) => (
        <p key={index}>
          {[when(at), className, text].join(' · ')}{' '}
          {when(arrivedAt) !== when(at) && t('Received {{time}}.', { time: when(arrivedAt) })}
        </p>
      ))}
    </div>
  );
}
