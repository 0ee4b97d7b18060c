import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { MusterRecord } from '#contracts/safety/musters';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { ActionButton } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { TextField } from '../../../components/field';
import { api } from '../../../lib/api';
import { toastFailure } from '../../../lib/mutations';
import { refetchStale } from '../../../lib/query-client';
import { MUSTERS_PATH } from './running';

/** Leads to the record. */
function useClosing(
  id: string,
  close: () => Promise<unknown>,
  onError?: (error: Error) => void,
): UseMutationResult<unknown, Error, void> {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: close,
    onError,
    onSuccess: () => navigate(`${MUSTERS_PATH}/${id}`),
    onSettled: () => refetchStale('muster'),
  });
}

export function EndMuster({ record: { id, isDrill } }: { record: MusterRecord }): ReactElement {
  const end = useClosing(
    id,
    () => api('POST /musters/:id/end', { params: { id } }),
    toastFailure(t('The muster has not ended')),
  );
  return (
    <ActionButton mutation={end}>{isDrill ? t('End the DRILL') : t('End the muster')}</ActionButton>
  );
}

export function CallOff({ record: { id } }: { record: MusterRecord }): ReactElement {
  const [reason, setReason] = useState('');
  const callOff = useClosing(id, () =>
    api('POST /musters/:id/call-off', { params: { id }, body: { reason } }),
  );
  return (
    <DialogButton variant="secondary" label={t('Call off')}>
      {(close) => (
        <ActionDialog
          title={t('Call off this muster?')}
          description={t(
            'The count stops. The record is kept, and names each child who was not accounted for.',
          )}
          action={t('Call off')}
          mutation={callOff}
          onClose={close}
        >
          <TextField
            label={t('Reason')}
            required
            maxLength={300}
            value={reason}
            onChange={setReason}
          />
        </ActionDialog>
      )}
    </DialogButton>
  );
}
