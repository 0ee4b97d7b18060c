import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useContext } from 'react';
import { toast } from 'sonner';
import type { IssueView } from '#contracts/safety/issues';
import { isMissing } from '#domain/safety/issue';
import { type Answer, describeDispute } from '#domain/statements';
import { t } from '#domain/language';
import { issuePath } from '#domain/messages/subject-path';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';
import { linkTo } from '../live/toasts';
import { KeepInPlace } from './use-kept-in-place';

/** A reply or a side's flag. With `saidBy`, staff are passing on a guardian's word. */
export type Action = ({ answer: Answer } | { resolved: boolean }) & { saidBy?: string };

function doneText(action: Action): string {
  if ('answer' in action) return t('Answer recorded');
  return action.resolved ? t('Issue Resolved') : t('Issue Marked as Unresolved');
}

/** `awayFromCard` is for a guardian who answers where the issue's card will not stay. */
export function useIssueAction(
  issue: IssueView,
  awayFromCard = false,
): UseMutationResult<IssueView, Error, Action> {
  const keep = useContext(KeepInPlace);
  const { id } = issue;
  const params = { id };
  // A row of the call list leaves once it is settled, so its toast leads back to the card.
  const card = issuePath(awayFromCard ? 'parent' : 'school', id);
  const change = linkTo(card, id, t('Change'));
  return useMutation({
    mutationFn: (body) =>
      'answer' in body
        ? api('POST /issues/:id/replies', { params, body })
        : api('PATCH /issues/:id', { params, body }),
    onMutate: () => {
      if (!issue.accountedFor) keep(issue);
    },
    onSuccess: async ({ dispute, studentName }, action) => {
      // It may take the place of a toast about this issue, whose link would stay.
      if (dispute) {
        const description = describeDispute(studentName, dispute);
        toast.warning(t('The search goes on'), { id, description, action: undefined });
      } else
        toast.success(doneText(action), {
          id,
          description: studentName,
          action: awayFromCard || (action.saidBy && !isMissing(issue)) ? change : undefined,
        });
      await refetchStale('issues', 'attendance');
    },
    onError: (error) => {
      toast.error(t('Failed to update issue status'), { description: error.message });
      void refetchStale('issues');
    },
  });
}
