import { useMutation } from '@tanstack/react-query';
import { Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { plural, t } from '#domain/language';
import { ActionButton } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';

export function InviteGuardians({ studentId }: { studentId: string }): ReactElement {
  const invite = useMutation({
    mutationFn: () => api('POST /guardian-invitations', { body: { studentId } }),
  });
  const { sent = 0, recentlyInvited = 0 } = invite.data ?? {};
  return (
    <>
      <ActionButton variant="secondary" icon={Mail} mutation={invite}>
        {t('Invite guardians by mail')}
      </ActionButton>
      <Failure error={invite.error} title={t('No invitation was sent')} />
      {invite.data && (
        <Notice
          tone={sent > 0 ? 'good' : 'info'}
          title={
            sent > 0
              ? plural('{{count}} invitation sent', '{{count}} invitations sent', sent)
              : t('No invitation was sent')
          }
        >
          {recentlyInvited > 0 &&
            plural(
              '{{count}} guardian was already invited in the last day.',
              '{{count}} guardians were already invited in the last day.',
              recentlyInvited,
            )}
        </Notice>
      )}
    </>
  );
}
