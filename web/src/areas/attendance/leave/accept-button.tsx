import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { formatSpan } from '#domain/days';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { api } from '../../../lib/api';
import { toastFailure } from '../../../lib/mutations';
import { refetchStale } from '../../../lib/query-client';

interface Props {
  name: string;
  note: { id: string; from: string; to: string };
  onAccepted?: () => void;
}

export function AcceptButton({ name, note, onAccepted }: Props): ReactElement {
  const accept = useMutation({
    mutationFn: () => api('POST /leave-notes/:id/accept', { params: { id: note.id } }),
    onSuccess: () => {
      toast.success(t('Leave accepted'), { description: `${name}, ${formatSpan(note)}` });
      onAccepted?.();
    },
    onError: toastFailure(t('The note was not accepted')),
    onSettled: () => refetchStale('attendance', 'issues'),
  });
  return (
    <Button
      variant="secondary"
      className="shrink-0 text-sm"
      busy={accept.isPending}
      // An accepted note leaves its list, and a second tap would land on the next one.
      onClick={({ detail: taps }) => taps < 2 && accept.mutate()}
    >
      {t('Accept as leave')}
    </Button>
  );
}
