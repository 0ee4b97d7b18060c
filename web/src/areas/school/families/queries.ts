import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Child, GuardianLinkView, UnlinkedPupil } from '#contracts/school/families';
import { allPages, api } from '../../../lib/api';

export function useChildren(): UseQueryResult<Child[]> {
  return useQuery({
    queryKey: ['links', 'children'],
    queryFn: () => allPages((query) => api('GET /children', { query })),
  });
}

export function useLinks(
  status: GuardianLinkView['status'],
  enabled = true,
): UseQueryResult<GuardianLinkView[]> {
  return useQuery({
    queryKey: ['links', status],
    queryFn: () => allPages((page) => api('GET /guardian-links', { query: { ...page, status } })),
    enabled,
  });
}

export function useUnlinked(): UseQueryResult<UnlinkedPupil[]> {
  return useQuery({
    queryKey: ['roster', 'unlinked'],
    queryFn: () => allPages((query) => api('GET /unlinked-students', { query })),
  });
}
