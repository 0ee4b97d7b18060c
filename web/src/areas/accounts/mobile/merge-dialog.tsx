import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { ActionForm } from '../../../components/action-dialog';
import { Dialog } from '../../../components/dialog';
import { api } from '../../../lib/api';
import { hasCode } from '../../../lib/api-error';
import { signIn } from '../../../lib/session';
import { Reauthenticate } from '../reauthentication/reauthenticate';
import { CredentialFields } from '../sign-in/credential-fields';

/** For a parent who signed in by mobile, and had an account with an email all along. */
export function MergeDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [body, setBody] = useState({ email: '', password: '' });
  const merge = useMutation({
    mutationFn: async () => {
      const { message } = await api('POST /account/merge', { body });
      await signIn({ ...body, userType: 'parent' });
      toast.success(message);
    },
    onSuccess: onClose,
  });
  const needsCode = hasCode(merge.error, 'reauthentication-required');
  const error = needsCode ? null : merge.error;
  const form = (
    <ActionForm action={t('Move my mobile')} mutation={{ ...merge, error }} onClose={onClose}>
      <CredentialFields values={body} onChange={(change) => setBody({ ...body, ...change })} />
    </ActionForm>
  );
  return (
    <Dialog
      title={t('Use my email account')}
      description={t(
        'Your mobile moves to that account, and this one is deleted. You can then sign in either way, and confirm again any child who is not listed there.',
      )}
      onClose={onClose}
    >
      {needsCode ? <Reauthenticate>{form}</Reauthenticate> : form}
    </Dialog>
  );
}
