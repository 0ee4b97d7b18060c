import { QRCodeSVG } from 'qrcode.react';
import { memo, type ReactElement, useDeferredValue } from 'react';
import type { CardSheet } from '#contracts/safety/cards';
import { plural, t } from '#domain/language';
import { initialsOf } from '../../../components/avatar';
import { Skeleton } from '../../../components/loaded';
import { PrintSheet } from '../../../components/print-sheet';
import { cx } from '../../../lib/cx';
import './cards.css';

const PER_SHEET = 8;
type Holder = CardSheet['items'][number];

/** The screen shows the first sheet, and all are printed. */
export function CardSheets({ school, items }: CardSheet): ReactElement {
  // A school's worth of codes takes seconds to draw, which must not freeze the page.
  const ready = useDeferredValue<Holder[] | null>(items, null);
  if (!ready) return <Skeleton rows={3} />;
  const sheets = Array.from({ length: Math.ceil(ready.length / PER_SHEET) }, (_, index) =>
    ready.slice(index * PER_SHEET, (index + 1) * PER_SHEET),
  );
  return (
    <PrintSheet
      actions={
        <p className="min-w-0 flex-1 basis-44 self-center leading-tight text-muted">
          {plural('{{count}} card', '{{count}} cards', ready.length)}.{' '}
          {t('Print on A4 at full size. Cut off each name as you hand the card out.')}
        </p>
      }
    >
      {sheets.map((sheet, index) => (
        <ul key={index} className={cx('card-sheet', index > 0 && 'not-print:hidden!')}>
          {sheet.map((holder) => (
            <Card key={holder.studentId} holder={holder} school={school} />
          ))}
        </ul>
      ))}
    </PrintSheet>
  );
}

/** A stranger who reads the card learns no name, class, bus or face. Those are on a strip that is cut off. */
const Card = memo(function Card({
  holder,
  school,
}: { holder: Holder } & Pick<CardSheet, 'school'>) {
  const { name, className, rollNo, card } = holder;
  return (
    <li className="card-place">
      <p className="card-strip">
        <b className="truncate">{name}</b>
        <span className="shrink-0">{[className, rollNo].filter(Boolean).join(' · ')}</span>
      </p>
      <div className="card-face">
        <QRCodeSVG
          value={card}
          level="Q"
          marginSize={4}
          title={t('QR card')}
          className="size-[48mm] shrink-0"
        />
        <div className="flex h-full min-w-0 flex-col justify-between py-[5mm] pr-[3mm] leading-tight">
          <p className="line-clamp-3 text-[10pt] leading-tight font-bold">{school.name}</p>
          <p className="text-[22pt] font-bold uppercase">{initialsOf(name)}</p>
          <p className="text-[8pt] leading-tight">
            {t('If found, please ring')} <b className="block text-[10pt]">{school.phone}</b>
          </p>
        </div>
      </div>
    </li>
  );
});
