import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { TextField } from '../../../components/field';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';

interface Props {
  threshold: number;
  onClose: () => void;
}

export function ThresholdDialog({ threshold, onClose }: Props): ReactElement {
  const [typed, setTyped] = useState(String(threshold));
  const save = useMutation({
    mutationFn: () =>
      api('PUT /school/attendance-threshold', { body: { attendanceThreshold: Number(typed) } }),
    onSuccess: async () => {
      await refetchStale('roster');
      onClose();
    },
  });
  return (
    <ActionDialog
      title={t('Required attendance')}
      description={t(
        'A pupil below this is short of attendance. It holds for the whole school, and families see it.',
      )}
      action={t('Save')}
      mutation={save}
      onClose={onClose}
    >
      <TextField
        required
        type="number"
        inputMode="numeric"
        min={1}
        max={99}
        label={t('Percentage')}
        hint={t('A whole number from 1 to 99. CBSE requires 75.')}
        value={typed}
        onChange={setTyped}
      />
    </ActionDialog>
  );
}
