import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { RegisterRow } from '#contracts/attendance';
import { formatSpan } from '#domain/days';
import { t } from '#domain/language';
import { Badge } from '../../components/badge';
import { Button } from '../../components/button';
import { api } from '../../lib/api';
import { cx } from '../../lib/cx';
import { refetchStale } from '../../lib/query-client';
import { describeSpan } from '../calendar/wording';

interface Props {
  name: string;
  note: NonNullable<RegisterRow['leaveNote']>;
  /** Kept to two lines, for the register's list. */
  brief?: boolean;
  onAccepted: () => void;
}

export function NoteOnRegister({ name, note, brief, onAccepted }: Props): ReactElement {
  const accept = useMutation({
    mutationFn: () => api('POST /leave-notes/:id/accept', { params: { id: note.id } }),
    onSuccess: () => {
      toast.success(t('Leave accepted'), { description: `${name}, ${formatSpan(note)}` });
      onAccepted();
    },
    onError: (error) => toast.error(t('The note was not accepted'), { description: error.message }),
    onSettled: () => refetchStale('attendance', 'issues'),
  });
  return (
    <div className="flex w-full min-w-0 items-center gap-2">
      <div className={cx('min-w-0 flex-1 text-sm leading-tight', brief && '*:truncate')}>
        <p className="font-semibold">{note.reason}</p>
        <p className="text-[0.8125rem] text-muted">{describeSpan(note)}</p>
      </div>
      {note.accepted ? (
        <Badge tone="good" icon={Check}>
          {t('Accepted')}
        </Badge>
      ) : (
        <Button
          variant="secondary"
          className="shrink-0 text-sm"
          busy={accept.isPending}
          onClick={() => accept.mutate()}
        >
          {t('Accept as leave')}
        </Button>
      )}
    </div>
  );
}
