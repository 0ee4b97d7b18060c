import { QRCodeSVG } from 'qrcode.react';
import type { ReactElement } from 'react';
import type { Slip } from '#contracts/school/families';
import { formatDay } from '#domain/days';
import { language, t } from '#domain/language';
import { onSheet } from '../../../components/sheet-language';
import { rich } from '../../../lib/rich';
import { formatCode, SHORT_CODE_LENGTH } from '../join/code';

/** In ink alone, for an office printer, with a dashed edge to cut along. */
export const SlipCard = onSheet(function SlipCard({
  slip,
  schoolName,
}: {
  slip: Slip;
  schoolName: string;
}): ReactElement {
  const { host, pathname } = new URL(slip.url);
  return (
    <article
      lang={language()}
      aria-label={t('Slip for {{studentName}}', { studentName: slip.studentName })}
      className="flex flex-col justify-between gap-1.5 border border-dashed border-edge bg-white p-3.5 text-xs leading-tight"
    >
      <div>
        <p className="truncate">
          <strong>{slip.className}</strong> · {schoolName}
        </p>
        <p className="line-clamp-2 text-base leading-5 font-bold">{slip.studentName}</p>
      </div>
      <div className="flex items-center gap-3">
        <QRCodeSVG
          value={language() === 'en' ? slip.url : `${slip.url}&lang=${language()}`}
          level="M"
          size={112}
          title={t('QR code')}
          className="shrink-0"
        />
        <div className="min-w-0">
          <p className="font-semibold">
            {t('Scan to see on Haazir that your child has reached class.')}
          </p>
          <p className="mt-1">
            {rich('Or type this code at {{address}}', {
              address: <strong>{host + pathname}</strong>,
            })}
          </p>
          <code
            className={`mt-1 block max-w-[20ch] font-mono font-bold ${slip.code.length === SHORT_CODE_LENGTH ? 'text-lg' : 'text-[0.8125rem]'}`}
          >
            {formatCode(slip.code)}
          </code>
        </div>
      </div>
      <p>
        {t('For a parent or guardian only. Works once, until {{validUntil}}.', {
          validUntil: formatDay(slip.validUntil),
        })}
      </p>
    </article>
  );
});
