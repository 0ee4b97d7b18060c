import type { ReactElement } from 'react';
import type { AdminUser } from '#contracts/operations/admin';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { api } from '../../../lib/api';
import { useDialogAction } from './queries';

const WORDS = {
  suspend: {
    verb: t('Suspend'),
    title: t('Suspend this account?'),
    effect: (who: string) =>
      t(
        '{{who}} will be signed out everywhere, and cannot sign in until you restore the account.',
        { who },
      ),
  },
  restore: {
    verb: t('Restore'),
    title: t('Restore this account?'),
    effect: (who: string) => t('{{who}} will be able to sign in again.', { who }),
  },
  remove: {
    verb: t('Remove'),
    title: t('Remove this sign-up?'),
    effect: (who: string) =>
      t(
        '{{who}} never confirmed the email. The sign-up is deleted, with its school if it has one, and the address can sign up again.',
        { who },
      ),
  },
  end: {
    verb: t('End access'),
    title: t('End access on every device?'),
    effect: (who: string) =>
      t('{{who}} will be signed out everywhere, and can sign in again with their password.', {
        who,
      }),
  },
};
export type AccountAction = keyof typeof WORDS;

interface Props {
  account: AdminUser;
  action: AccountAction;
  onClose: () => void;
}

export function AccountActionDialog({ account, action, onClose }: Props): ReactElement {
  const { verb, title, effect } = WORDS[action];
  const params = { id: account.id };
  const change = useDialogAction(
    t('The account was not changed'),
    () => {
      if (action === 'end') return api('POST /admin/users/:id/end-access', { params });
      if (action === 'remove') return api('DELETE /admin/users/:id', { params });
      return api('PATCH /admin/users/:id', { params, body: { suspended: action === 'suspend' } });
    },
    onClose,
  );
  return (
    <ActionDialog
      title={title}
      description={effect(`${account.name} (${account.email ?? account.mobile ?? '–'})`)}
      action={verb}
      cancel={t('Cancel')}
      danger={action !== 'restore'}
      mutation={change}
      onClose={onClose}
    />
  );
}
