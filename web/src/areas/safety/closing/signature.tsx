import { PenLine, Printer } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Closing } from '#contracts/safety/closing';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { ButtonLink } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { TextField } from '../../../components/field';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';
import { useSession } from '../../../lib/session';
import { formatMoment } from '../../../lib/time';
import { Later } from './later';
import { closingPath } from './paths';
import { figuresText, numeral } from './wording';

const WHY_NOT = {
  missing: t('The day cannot be signed while a child is missing.'),
  'too-early': t('The day can be signed from home time.'),
};

export function Signature({
  closing,
  timeZone,
}: {
  closing: Closing;
  timeZone: string;
}): ReactElement {
  const { signature, cannotSign, date } = closing;
  const isHead = useSession().user?.role === 'head';
  const print = (
    <ButtonLink variant="secondary" icon={Printer} to={closingPath(closing, '/print')}>
      {t('Print')}
    </ButtonLink>
  );
  if (signature) {
    const time = formatMoment(signature.at, timeZone, date);
    return (
      <Section card title={t('Signed')} lead={`${signature.by} · ${time}`} aside={print}>
        <div className="leading-snug wrap-anywhere">
          <p className="font-semibold">{figuresText(signature)}</p>
          {signature.note && <p>{signature.note}</p>}
        </div>
        <Later signature={signature} date={date} timeZone={timeZone} />
      </Section>
    );
  }
  const lead = cannotSign ? WHY_NOT[cannotSign] : !isHead && t('The head signs the day.');
  return (
    <Section card title={t('Not signed yet')} lead={lead}>
      <div className="flex gap-2 max-sm:*:flex-auto">
        {isHead && (
          <DialogButton icon={PenLine} label={t('Sign the day')} disabled={cannotSign !== null}>
            {(close) => <SignDialog closing={closing} onClose={close} />}
          </DialogButton>
        )}
        {print}
      </div>
    </Section>
  );
}

function SignDialog({ closing, onClose }: { closing: Closing; onClose: () => void }): ReactElement {
  const { date, shiftId } = closing;
  const notHandedOver = closing.total - closing.handedOver;
  const [note, setNote] = useState('');
  const sign = useAction(
    ['day'],
    () => api('POST /closing/signatures', { body: { date, shiftId, note, notHandedOver } }),
    { done: t('The day is signed'), onDone: onClose },
  );
  return (
    <ActionDialog
      title={figuresText(closing)}
      description={t('Your name, the time and these figures are recorded, and cannot be changed.')}
      action={t('Sign the day')}
      mutation={sign}
      onClose={onClose}
    >
      {notHandedOver > 0 && (
        <Notice
          tone="warn"
          title={t('Not handed over: {{open}}', { open: numeral(notHandedOver) })}
        >
          {t('Their names go on the record. Signing hands nobody over, and stops no alert.')}
        </Notice>
      )}
      <TextField label={t('Note (optional)')} maxLength={500} value={note} onChange={setNote} />
    </ActionDialog>
  );
}
