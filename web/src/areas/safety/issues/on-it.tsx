import { useMutation } from '@tanstack/react-query';
import { Hand, UserCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { api } from '../../../lib/api';
import { toastFailure } from '../../../lib/mutations';
import { refetchStale } from '../../../lib/query-client';
import { useSession } from '../../../lib/session';

/** Who of the staff is looking for the child, so that two do not ring while none searches. */
export function OnIt({ issue: { id, owner, ownerId } }: { issue: IssueView }): ReactElement {
  const mine = ownerId === useSession().user?.id;
  const { mutate, isPending } = useMutation({
    mutationFn: () => api('PUT /issues/:id/owner', { params: { id }, body: { on: !mine } }),
    onSuccess: () => refetchStale('issues'),
    onError: toastFailure(t('Failed to update issue status')),
  });
  return (
    <div className="flex items-center gap-2">
      <p aria-live="polite" className="flex min-w-0 flex-1 items-center gap-1.5 leading-tight">
        {owner ? (
          <>
            <UserCheck size={18} className="text-good-700" />
            <span className="min-w-0 font-semibold">
              {mine ? t('You are on it') : t('{{owner}} is on it', { owner })}
            </span>
          </>
        ) : (
          <span className="text-muted">{t('Nobody is on it yet')}</span>
        )}
      </p>
      <Button
        variant={owner ? 'quiet' : 'accent'}
        icon={owner ? undefined : Hand}
        busy={isPending}
        onClick={() => mutate()}
      >
        {mine ? t('Step back') : owner ? t('Take over') : t('I am on it')}
      </Button>
    </div>
  );
}
