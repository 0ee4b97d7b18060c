import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { AccountView } from '#contracts/accounts/own-account';
import { api } from '../../../lib/api';
import { noteAccount } from '../../../lib/session';

export const ACCOUNT_KEY = ['account', 'own'];

/** Mailed links change an account from other devices, so a screen that waits for one polls. */
export function useAccount(pollMs?: number): UseQueryResult<AccountView> {
  return useQuery({
    queryKey: ACCOUNT_KEY,
    queryFn: async () => {
      const account = await api('GET /account');
      noteAccount(account);
      return account;
    },
    staleTime: 0,
    refetchInterval: pollMs,
  });
}
