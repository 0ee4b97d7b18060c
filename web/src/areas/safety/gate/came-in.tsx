import { LogIn } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';

import { DialogButton } from '../../../components/dialog-button';
import { Failure } from '../../../components/failure';
import { useRecord } from './use-record';
import type { Visit } from './use-visit';
import { SteadyButton } from '../../../components/steady-button';

export function CameIn({
  visit: { check, isAnswered },
  onDone,
}: {
  visit: Visit;
  onDone: () => void;
}): ReactElement {
  const { name, away } = check;
  const record = useRecord(
    check,
    { kind: 'seen' },
    () => toast.success(t('{{name}} is recorded as at school', { name })),
    onDone,
  );
  const label =
    away && away !== 'missing'
      ? t('{{name}} has come back', { name })
      : t('{{name}} has come in', { name });
  if (isAnswered && away !== 'missing')
    return (
      <>
        <Failure error={record.error} />
        <SteadyButton
          variant="secondary"
          icon={LogIn}
          busy={record.isPending}
          onClick={() => record.mutate()}
        >
          {label}
        </SteadyButton>
      </>
    );
  return (
    <DialogButton variant="secondary" icon={LogIn} label={label}>
      {(close) => (
        <ActionDialog
          title={t('Is {{name}} with you now?', { name })}
          description={
            isAnswered
              ? t('This ends the search, and everybody who was alerted gets the all-clear.')
              : t('If the school is searching for this child, this ends the search.')
          }
          action={t('{{name}} is here', { name })}
          mutation={record}
          onClose={close}
        />
      )}
    </DialogButton>
  );
}
