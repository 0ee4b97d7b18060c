import { useMutation } from '@tanstack/react-query';
import { Send, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { plural, t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { DialogButton } from '../../../components/dialog-button';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { refetchStale } from '../../../lib/query-client';

interface Resend {
  id: string;
  to: 'not-reached' | 'unanswered';
}

export function ResendButton({ id, to }: Resend): ReactElement {
  const label =
    to === 'unanswered' ? t('Remind these families') : t('Send again to these families');
  return (
    <DialogButton label={label} variant="secondary" icon={Send} className="sm:self-start">
      {(close) => <ResendDialog id={id} to={to} title={label} onClose={close} />}
    </DialogButton>
  );
}

function ResendDialog(props: Resend & { title: string; onClose: () => void }): ReactElement {
  const { id, to, title, onClose } = props;
  const resend = useMutation({
    mutationFn: () => api('POST /notices/:id/resend', { params: { id }, body: { to } }),
    onSuccess: async ({ families }) => {
      if (families === 0)
        toast.warning(t('Nothing was sent: none of them has an address that a message can go to.'));
      else
        toast.success(
          plural('Going again to {{count}} family', 'Going again to {{count}} families', families),
        );
      onClose();
      await refetchStale('notices');
    },
  });
  return (
    <ActionDialog
      title={title}
      description={t(
        'It goes to the addresses that they have now, and to no other family. Correct a wrong number first.',
      )}
      action={t('Send it again')}
      mutation={resend}
      onClose={onClose}
    />
  );
}

export function WithdrawButton({ id }: { id: string }): ReactElement {
  const withdraw = useSave(
    ['notices'],
    () => api('POST /notices/:id/withdraw', { params: { id } }),
    t('The notice is taken back'),
  );
  return (
    <DialogButton label={t('Take it back')} variant="secondary" icon={Undo2}>
      {(close) => (
        <ActionDialog
          title={t('Take back this notice?')}
          description={t(
            "Messages that have not gone are stopped, it leaves the families' pages, and its attachment is deleted. What has been delivered cannot be recalled, and nobody is told. To correct it, write another notice.",
          )}
          action={t('Take it back')}
          danger
          mutation={withdraw}
          onClose={close}
        />
      )}
    </DialogButton>
  );
}
