import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { answerText } from '#domain/issue-text';
import { t } from '#domain/language';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Notice } from '../../components/notice';
import { api } from '../../lib/api';
import { refetchStale } from '../../lib/query-client';

interface Props {
  name: string;
  issueId: string;
  onClose: () => void;
}

/** A note says nothing of where a missing child is now, so the family is asked. */
export function ReplyAfterNote({ name, issueId: id, onClose }: Props): ReactElement {
  const reply = useMutation({
    mutationFn: () =>
      api('POST /issues/:id/replies', { params: { id }, body: { answer: 'at-home' } }),
    onSuccess: () => {
      toast.success(t('Answer recorded'));
      onClose();
    },
    onSettled: () => refetchStale('issues', 'attendance'),
  });
  return (
    <Dialog
      title={t('Do you know where {{name}} is right now?', { name })}
      description={t(
        'Your note is sent. But the school was expecting {{name}} today and has not seen them, and a note does not end the search. If you do not know, ring the school.',
        { name },
      )}
      onClose={onClose}
    >
      {reply.error && <Notice tone="danger">{reply.error.message}</Notice>}
      <Button busy={reply.isPending} onClick={() => reply.mutate()}>
        {answerText(name, 'at-home')}
      </Button>
      {/* Last, where a second tap on "Send to the school" would land. */}
      <Button variant="secondary" onClick={onClose}>
        {t('I am not sure')}
      </Button>
    </Dialog>
  );
}
