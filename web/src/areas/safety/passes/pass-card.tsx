import { QRCodeSVG } from 'qrcode.react';
import type { ReactElement } from 'react';
import type { PassView } from '#contracts/safety/passes';
import { t } from '#domain/language';
import { formatTime } from '../../../lib/time';
import { CancelButton } from './cancel-button';
import { collectedBy, PassState, spaced, whenOf } from './pass-state';

interface Props {
  pass: PassView;
  school: { today: string; timeZone: string };
}

/** A pass as a guardian sees it. */
export function PassCard({ pass, school }: Props): ReactElement {
  const when = whenOf(pass, school.today);
  const note = noteOn(pass, school.timeZone);
  return (
    <li className="card flex flex-col gap-3 p-4 md:p-5">
      <div className="flex flex-wrap items-start justify-between gap-x-3 gap-y-1">
        <div className="min-w-0 leading-snug">
          <h2 className="text-lg font-bold">{when}</h2>
          <p>{collectedBy(pass.collectorName)}</p>
          <p className="text-sm text-muted">{pass.reason}</p>
        </div>
        <PassState status={pass.status} />
      </div>
      {pass.code && (
        <div className="flex flex-col items-center gap-2 rounded-2xl bg-brand-50 p-4 text-center">
          <p className="text-sm font-semibold text-brand-700">{t('Show this at the gate')}</p>
          <p className="text-5xl leading-none font-bold tracking-wider tabular-nums">
            {spaced(pass.code)}
          </p>
          <QRCodeSVG
            value={pass.code}
            size={160}
            marginSize={4}
            title={t('QR code')}
            className="rounded-xl"
          />
        </div>
      )}
      {note && <p className="leading-snug text-muted">{note}</p>}
      {pass.mayCancel && <CancelButton pass={pass} />}
    </li>
  );
}

function noteOn(
  { status, code, answer, usedAt, askedBy, mayCancel }: PassView,
  timeZone: string,
): string | null {
  if (code) return t('It works once, on that day. Give it only to the person who is collecting.');
  if (usedAt) return t('Used at {{time}}.', { time: formatTime(usedAt, timeZone) });
  if (status === 'void')
    return t('The gate will not take this pass. Ask for a new one, or ring the school.');
  if (status === 'declined') return answer && t('The school writes: “{{why}}”', { why: answer });
  if (status !== 'asked' && status !== 'approved') return null;
  return mayCancel
    ? t('The code appears here when the office approves.')
    : t('Arranged by {{name}}. If you did not expect this, ring the school.', { name: askedBy });
}
