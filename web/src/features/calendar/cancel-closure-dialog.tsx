import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { ClosureView } from '#contracts/school';
import { formatSpan } from '#domain/days';
import { t } from '#domain/language';
import { ActionDialog } from '../../components/action-dialog';
import { api } from '../../lib/api';
import { refetchStale } from '../../lib/query-client';

interface Props {
  closure: ClosureView;
  today: string;
  onClose: () => void;
}

export function CancelClosureDialog({ closure, today, onClose }: Props): ReactElement {
  const cancel = useMutation({
    mutationFn: () => api('DELETE /calendar/closures/:id', { params: { id: closure.id } }),
    onSuccess: () => {
      toast.success(t('Closure cancelled'));
      onClose();
    },
    onSettled: () => refetchStale('school', 'attendance'),
  });
  const span = formatSpan(closure);
  return (
    <ActionDialog
      title={t('Cancel {{name}}?', { name: closure.name })}
      description={
        closure.to >= today
          ? t('Registers {{span}} will count again. Parents who had a notice of it will be told.', {
              span,
            })
          : t('Registers {{span}} will count again.', { span })
      }
      action={t('Cancel closure')}
      danger
      mutation={cancel}
      onClose={onClose}
    />
  );
}
