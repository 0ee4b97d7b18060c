import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { formatMoment } from '../lib/time';

interface Props {
  entries: { at: string; text: string }[];
  timeZone: string;
  /** Entries on this day show only their time. */
  day: string;
}

export function Timeline({ entries, timeZone, day }: Props): ReactElement {
  return (
    <ol aria-label={t('Timeline')} className="ml-1">
      {entries.map(({ at, text }, index) => (
        <li
          key={index}
          className="relative border-l-2 border-line pb-3 pl-4 last:border-transparent last:pb-0"
        >
          <span className="absolute top-0 -left-1.5 size-2.5 rounded-full bg-brand-700 ring-4 ring-white" />
          <p className="-translate-y-1 text-sm leading-snug">
            <time dateTime={at} className="mr-1.5 font-semibold text-muted">
              {formatMoment(at, timeZone, day)}
            </time>{' '}
            {text}
          </p>
        </li>
      ))}
    </ol>
  );
}
