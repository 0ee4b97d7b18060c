import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import type { IssueDetail, IssueView } from '#contracts/safety/issues';
import { api, wholeList } from '../../../lib/api';
import { onceEach } from '../../../lib/pages';

export function useOpenIssues(): UseQueryResult<IssueView[]> {
  return useQuery({
    queryKey: ['issues', 'open'],
    queryFn: async () => onceEach(await wholeList('GET /issues', { query: { active: 'true' } })),
  });
}

export function issueQuery(id: string): UseQueryOptions<IssueDetail> {
  return {
    queryKey: ['issues', 'one', id],
    queryFn: () => api('GET /issues/:id', { params: { id } }),
  };
}

export function useIssue(id: string): UseQueryResult<IssueDetail> {
  return useQuery(issueQuery(id));
}

/** Kept apart from the timeline, so that a long call list is not fetched again at every event. */
export function useContacts(id: string): UseQueryResult<IssueDetail['guardians']> {
  return useQuery({
    queryKey: ['roster', 'to-call', id],
    queryFn: async () => (await api('GET /issues/:id', { params: { id } })).guardians,
  });
}
