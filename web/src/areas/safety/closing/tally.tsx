import type { ReactElement } from 'react';
import type { Closing } from '#contracts/safety/closing';
import { HANDED_OVER } from '#domain/closing-standings';
import { t } from '#domain/language';
import { formatTime } from '../../../lib/time';
import { figuresText, numeral, STANDING_LABEL } from './wording';

export function Tally({ closing, timeZone }: { closing: Closing; timeZone: string }): ReactElement {
  const { name, endsAt, handedOver, total, counts } = closing;
  const ways = HANDED_OVER.flatMap((standing) => {
    const count = counts[standing];
    return count ? { standing, count } : [];
  });
  return (
    <div className="card flex flex-col gap-3 p-4 md:p-5">
      <div>
        <p role="status" className="text-2xl leading-tight font-bold md:text-4xl">
          {figuresText(closing)}
        </p>
        <p className="text-muted">
          {t('{{shift}}, until {{time}}', { shift: name, time: formatTime(endsAt, timeZone) })}
        </p>
      </div>
      {/* The last few of hundreds must still show as a gap. */}
      <div aria-hidden className="flex h-3 overflow-hidden rounded-full bg-wash">
        <div className="bg-good-500" style={{ flexGrow: handedOver }} />
        {handedOver < total && (
          <div className="min-w-3 bg-warn-500" style={{ flexGrow: total - handedOver }} />
        )}
      </div>
      {ways.length > 0 && (
        <ul className="flex flex-wrap gap-x-5 text-sm text-muted">
          {ways.map(({ standing, count }) => (
            <li key={standing}>
              {STANDING_LABEL[standing]} <b className="text-ink">{numeral(count)}</b>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
