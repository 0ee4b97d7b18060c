import type { ReactElement } from 'react';
import type { AdminUser } from '#contracts/admin';
import { Dialog } from '../../components/dialog';
import { api } from '../../lib/api';
import { ActionForm } from './action-form';
import { useAdminAction } from './queries';

const WORDS = {
  suspend: {
    verb: 'Suspend',
    title: 'Suspend this account?',
    effect: 'will be signed out everywhere, and cannot sign in until you restore the account.',
  },
  restore: {
    verb: 'Restore',
    title: 'Restore this account?',
    effect: 'will be able to sign in again.',
  },
  end: {
    verb: 'End access',
    title: 'End access on every device?',
    effect: 'will be signed out everywhere, and can sign in again with their password.',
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
  const change = useAdminAction('The account was not changed', () =>
    action === 'end'
      ? api('POST /admin/users/:id/end-access', { params })
      : api('PATCH /admin/users/:id', { params, body: { suspended: action === 'suspend' } }),
  );
  return (
    <Dialog
      title={title}
      description={`${account.name} (${account.email}) ${effect}`}
      onClose={onClose}
    >
      <ActionForm
        action={verb}
        danger={action !== 'restore'}
        busy={change.isPending}
        onSubmit={() => change.mutate(undefined, { onSuccess: onClose })}
        onCancel={onClose}
      />
    </Dialog>
  );
}
