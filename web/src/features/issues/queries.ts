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

export function useIssueAction({ id }: IssueView): UseMutationResult<IssueView, Error, Action> {
  const params = { id };
  return useMutation({
    mutationFn: (body) =>
      'answer' in body
        ? api('POST /issues/:id/replies', { params, body })
        : api('PATCH /issues/:id', { params, body }),
    onSuccess: async (_, action) => {
      if ('answer' in action) toast.success(t('Answer recorded'), { id, description: undefined });
      else
        toast.success(action.resolved ? t('Issue Resolved') : t('Issue Marked as Unresolved'), {
          id,
          description: undefined,
        });
      await refetchStale('issues', 'attendance');
    },
    onError: (error) => {
      toast.error(t('Failed to update issue status'), { description: error.message });
      void refetchStale('issues');
    },
  });
}
