import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Child, GuardianLinkView } from '#contracts/school/families';
import { wholeList } from '../../../lib/api';
import { useList } from '../../../lib/queries';

export function useChildren(): UseQueryResult<Child[]> {
  return useList(['links', 'children'], 'GET /children');
}

export function useLinks(
  status: GuardianLinkView['status'],
  enabled = true,
): UseQueryResult<GuardianLinkView[]> {
  return useQuery({
    queryKey: ['links', status],
    queryFn: () => wholeList('GET /guardian-links', { query: { status } }),
    enabled,
  });
}
