import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Section } from '../../../components/page';
import { formatMoment } from '../../../lib/time';
import type { TripProps } from './with-trip';

export function CountRecord({ trip, school }: TripProps): ReactElement | null {
  if (trip.counts.length === 0) return null;
  return (
    <Section title={t('Counts')}>
      <ol
        className="card max-h-72 divide-y divide-line overflow-y-auto"
        tabIndex={0}
        aria-label={t('Counts')}
      >
        {trip.counts.map(({ at, by, isReturn, seen, notSeen, released }, index) => {
          const figures = [
            seen > 0 &&
              (isReturn ? t('{{seen}} back at school', { seen }) : t('{{seen}} counted', { seen })),
            released > 0 && t('{{released}} handed over', { released }),
            notSeen > 0 && t('{{notSeen}} not seen', { notSeen }),
          ];
          return (
            <li
              key={index}
              className="flex flex-wrap justify-between gap-x-4 px-4 py-2 leading-snug"
            >
              <span className="font-semibold">{figures.filter(Boolean).join(' · ')}</span>
              <span className="text-muted">{`${formatMoment(at, school.timeZone, trip.date)} · ${by}`}</span>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
