import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { toast } from 'sonner';
import type { IssueDetail, IssueView } from '#contracts/issues';
import type { Answer } from '#domain/issue';
import { t } from '#domain/language';
import { allPages, api } from '../../lib/api';
import { refetchStale } from '../../lib/query-client';

export function useOpenIssues(): UseQueryResult<IssueView[]> {
  return useQuery({
    queryKey: ['issues', 'open'],
    queryFn: () => allPages((page) => api('GET /issues', { query: { ...page, active: 'true' } })),
  });
}

export function useIssue(id: string): UseQueryResult<IssueDetail> {
  return useQuery({
    queryKey: ['issues', 'one', id],
    queryFn: () => api('GET /issues/:id', { params: { id } }),
  });
}

/** Kept apart from the timeline, so that a long call list is not fetched again at every event. */
export function useContacts(id: string): UseQueryResult<IssueDetail['guardians']> {
  return useQuery({
    queryKey: ['roster', 'to-call', id],
    queryFn: async () => (await api('GET /issues/:id', { params: { id } })).guardians,
  });
}

/** A reply or a side's flag. With `saidBy`, staff are passing on a guardian's word. */
export type Action = ({ answer: Answer } | { resolved: boolean }) & { saidBy?: string };

function doneText(action: Action): string {
  if ('answer' in action) return t('Answer recorded');
  return action.resolved ? t('Issue Resolved') : t('Issue Marked as Unresolved');
}

export function useIssueAction({ id }: IssueView): UseMutationResult<IssueView, Error, Action> {
  const params = { id };
  return useMutation({
    mutationFn: (body) =>
      'answer' in body
        ? api('POST /issues/:id/replies', { params, body })
        : api('PATCH /issues/:id', { params, body }),
    onSuccess: async (_, action) => {
      // It may take the place of a toast about this issue, whose description would stay.
      toast.success(doneText(action), { id, description: undefined });
      await refetchStale('issues', 'attendance');
    },
    onError: (error) => {
      toast.error(t('Failed to update issue status'), { description: error.message });
      void refetchStale('issues');
    },
  });
}
