import {
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
} from '@tanstack/react-query';
import { toast } from 'sonner';
import type { NotificationView } from '#contracts/messages/notifications';
import { t } from '#domain/language';
import { api } from '../../../lib/api';
import { BY_CURSOR, itemsOf } from '../../../lib/pages';
import { refetchStale } from '../../../lib/query-client';

export function useNotifications(): UseInfiniteQueryResult<{
  unread: number;
  items: NotificationView[];
}> {
  return useInfiniteQuery({
    queryKey: ['notifications'],
    queryFn: ({ pageParam }) =>
      api('GET /notifications', { query: { limit: 15, cursor: pageParam } }),
    ...BY_CURSOR,
    select: ({ pages }) => ({ unread: pages[0]?.unread ?? 0, items: itemsOf(pages) }),
  });
}

/** Without `ids`, it marks them all. */
export function useMarkRead(): UseMutationResult<unknown, Error, { ids?: string[] }> {
  return useMutation({
    mutationFn: (body) => api('POST /notifications/read', { body }),
    onSuccess: () => refetchStale('notifications'),
    // Closing the list with no signal needs no complaint: they stay new.
    onError: (error, { ids }) =>
      ids ?? toast.error(t('They are still unread'), { description: error.message }),
  });
}
