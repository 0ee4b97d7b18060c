import {
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Holder, PhoneMessage } from '#contracts/operations/demo';
import { t } from '#domain/language';
import { api } from '../../../../lib/api';
import { toastFailure } from '../../../../lib/mutations';
import { BY_CURSOR, itemsOf } from '../../../../lib/pages';
import { queryClient } from '../../../../lib/query-client';

// Nobody is signed in to the phone, so it has no socket. It asks, even from a tab at the back.
const KEY = ['site', 'phone'];
const every = (ms: number) => ({ refetchInterval: ms, refetchIntervalInBackground: true });

export function useHolders(search: string): UseQueryResult<Holder[]> {
  return useQuery({
    queryKey: [...KEY, 'holders', search],
    queryFn: async () => (await api('GET /demo/phones', { query: { search, limit: 30 } })).items,
    placeholderData: keepPreviousData,
    ...every(2_000),
  });
}

export function useHolder(to: string): UseQueryResult<Holder> {
  return useQuery({
    queryKey: [...KEY, 'holder', to],
    queryFn: () => api('GET /demo/phone', { query: { to } }),
  });
}

export function addressOf({ phone, email }: Holder): string {
  return phone ?? email ?? '';
}

export type Messages = UseInfiniteQueryResult<PhoneMessage[]>;

/** Newest first. */
export function useMessages({ phone, email }: Holder): Messages {
  const to = [phone, email].filter(Boolean).join();
  return useInfiniteQuery({
    queryKey: [...KEY, 'messages', to],
    queryFn: ({ pageParam: cursor }) =>
      api('GET /demo/messages', { query: { to, limit: 50, cursor } }),
    ...BY_CURSOR,
    select: ({ pages }) => itemsOf(pages),
    ...every(1_000),
  });
}

/** Stays pending until the phone shows what came of it. */
export function usePhoneAction<Values>(
  act: (values: Values) => Promise<unknown>,
): UseMutationResult<unknown, Error, Values> {
  return useMutation({
    mutationFn: act,
    onError: toastFailure(t('That did not go through')),
    onSettled: () => queryClient.invalidateQueries({ queryKey: KEY }),
  });
}

export function isUnread({ state, isFromPhone }: PhoneMessage): boolean {
  return !isFromPhone && (state === 'sent' || state === 'delivered');
}

/** Marks these as read, once the page is in sight. */
export function useReading(messages: PhoneMessage[]): void {
  const { mutate } = usePhoneAction((ids: string[]) => api('POST /demo/read', { body: { ids } }));
  const unread = messages
    .filter(isUnread)
    .slice(0, 500)
    .map(({ id }) => id)
    .join();
  useEffect(() => {
    if (!unread) return;
    const read = (): void => {
      if (!document.hidden) mutate(unread.split(','));
    };
    read();
    document.addEventListener('visibilitychange', read);
    return () => document.removeEventListener('visibilitychange', read);
  }, [unread, mutate]);
}
