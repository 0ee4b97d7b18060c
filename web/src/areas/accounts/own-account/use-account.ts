import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { AccountView } from '#contracts/accounts/own-account';
import { api } from '../../../lib/api';
import { noteAccount } from '../../../lib/session';

export const ACCOUNT_KEY = ['account', 'own'];

export async function readAccount(): Promise<AccountView> {
  const account = await api('GET /account');
  noteAccount(account);
  return account;
}

/** Mailed links change an account from other devices, so a screen that waits for one polls. */
export function useAccount(pollMs?: number): UseQueryResult<AccountView> {
  return useQuery({
    queryKey: ACCOUNT_KEY,
    queryFn: readAccount,
    staleTime: 0,
    refetchInterval: pollMs,
  });
}
