import { useMutation } from '@tanstack/react-query';
import { Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../components/button';
import { Notice } from '../../components/notice';
import { api } from '../../lib/api';
import { counted } from '../../lib/words';

export function InviteGuardians({ studentId }: { studentId: string }): ReactElement {
  const invite = useMutation({
    mutationFn: () => api('POST /guardian-invitations', { body: { studentId } }),
  });
  const { sent = 0, recentlyInvited = 0 } = invite.data ?? {};
  return (
    <>
      <Button
        variant="secondary"
        icon={Mail}
        busy={invite.isPending}
        onClick={() => invite.mutate()}
      >
        Invite guardians by mail
      </Button>
      {invite.error && (
        <Notice tone="danger" title="No invitation was sent">
          {invite.error.message}
        </Notice>
      )}
      {invite.data && (
        <Notice
          tone={sent > 0 ? 'good' : 'info'}
          title={sent > 0 ? `${counted(sent, 'invitation')} sent` : 'No invitation was sent'}
        >
          {recentlyInvited > 0 &&
            `${counted(recentlyInvited, 'guardian was', 'guardians were')} already invited in the last day.`}
        </Notice>
      )}
    </>
  );
}
