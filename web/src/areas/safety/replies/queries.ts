import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { ReplyPage } from '#contracts/safety/replies';
import type { FamilyAnswer } from '#domain/safety/issue';
import { problemOf } from '../../../lib/api-error';
import { send } from '../../../lib/http';
import { queryClient } from '../../../lib/query-client';

/** A link has no account, and so no socket. */
const POLL_MS = 5_000;

/** Whether the API refused the token itself: lapsed, cut short or never issued. */
export function hasLapsed(error: unknown): boolean {
  return (
    problemOf(error)?.errors?.some((each) => 'field' in each && each.field === 'token') ?? false
  );
}

export function useReplyPage(token: string): UseQueryResult<ReplyPage> {
  return useQuery({
    queryKey: ['reply', token],
    queryFn: () => send('POST /reply-links/view', { body: { token } }, null),
    refetchInterval: ({ state }) => !hasLapsed(state.error) && POLL_MS,
  });
}

export function useAnswer(token: string): UseMutationResult<ReplyPage, Error, FamilyAnswer> {
  const queryKey = ['reply', token];
  return useMutation({
    mutationFn: (answer) => send('POST /reply-links/answer', { body: { token, answer } }, null),
    onSuccess: async (page) => {
      // A poll that left before the answer would bring the old state back.
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, page);
    },
  });
}
