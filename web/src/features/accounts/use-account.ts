import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { AccountView } from '#contracts/own-account';
import { api } from '../../lib/api';

export const ACCOUNT_KEY = ['account', 'own'];

/** Mailed links change an account from other devices, so a screen that waits for one polls. */
export function useAccount(pollMs?: number): UseQueryResult<AccountView> {
  return useQuery({
    queryKey: ACCOUNT_KEY,
    queryFn: () => api('GET /account'),
    staleTime: 0,
    refetchInterval: pollMs,
  });
}
