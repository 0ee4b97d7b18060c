import { toast } from 'sonner';
import type { Sent } from '#contracts/routes';
import { t } from '#domain/language';
import { api } from '../../../lib/api';

/** Invites, and says in a toast whether a message went. */
export async function sendInvitation(body: Sent<'POST /staff-invitations', 'body'>): Promise<void> {
  const { sent } = await api('POST /staff-invitations', { body });
  const email = 'email' in body ? body.email : body.phone;
  if (sent) toast.success(t('Invitation sent to {{email}}', { email }));
  else {
    toast.warning(t('Invited, but no message could be sent'), {
      description: t('Ask them to sign in by mobile, on the School tab.'),
    });
  }
}
