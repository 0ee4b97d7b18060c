import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { toast } from 'sonner';
import type { AdminSchool, AdminStats } from '#contracts/operations/admin';
import type { Health, Jobs } from '#contracts/operations/jobs';
import type { Action } from '../../../components/action-dialog';
import { allPages, api } from '../../../lib/api';
import { isTransient } from '../../../lib/api-error';
import { toastFailure } from '../../../lib/mutations';
import { queryClient } from '../../../lib/query-client';

/** Not under `admin`, which every action fetches again. */
export const STATS_KEY = ['admin-stats'];

const STATS_FRESH_MS = 5 * 60_000;
// Admins have no socket.
const WAITING_POLL_MS = 60_000;
const SYSTEM_POLL_MS = 10_000;

export function useStats(): UseQueryResult<AdminStats> {
  return useQuery({
    queryKey: STATS_KEY,
    queryFn: () => api('GET /admin/stats'),
    staleTime: STATS_FRESH_MS,
    refetchInterval: STATS_FRESH_MS,
    retry: (failures, error) => failures < 2 && isTransient(error),
  });
}

/** Those that can be approved now. They are listed first, so reading stops at an approved one. */
export function useWaitingSchools(): UseQueryResult<AdminSchool[]> {
  return useQuery({
    queryKey: ['admin', 'waiting'],
    queryFn: () =>
      allPages(async ({ cursor }) => {
        const page = await api('GET /admin/schools', { query: { cursor, limit: 50 } });
        return {
          items: page.items.filter((each) => each.confirmed && !each.approved && !each.rejected),
          nextCursor: page.items.some(({ approved }) => approved) ? null : page.nextCursor,
        };
      }),
    refetchInterval: WAITING_POLL_MS,
  });
}

export function useHealth(): UseQueryResult<Health> {
  return useQuery({
    queryKey: ['admin', 'health'],
    queryFn: () => api('GET /admin/health'),
    refetchInterval: SYSTEM_POLL_MS,
  });
}

export function useJobs(): UseQueryResult<Jobs> {
  return useQuery({
    queryKey: ['admin', 'jobs'],
    queryFn: () => api('GET /admin/jobs'),
    refetchInterval: SYSTEM_POLL_MS,
  });
}

export function refetchAdminLists(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['admin'] });
}

/** A change that reports itself in a toast, and stays busy until the lists show it. */
export function useAdminAction<Input = void>(
  failure: string,
  act: (input: Input) => Promise<{ message: string }>,
): UseMutationResult<{ message: string }, Error, Input> {
  return useMutation({
    mutationFn: act,
    onSuccess: ({ message }) => toast.success(message),
    onError: toastFailure(failure),
    onSettled: refetchAdminLists,
  });
}

/** For a dialog, which shows no refusal of its own because the toast has it. */
export function useDialogAction(
  failure: string,
  act: () => Promise<{ message: string }>,
  onDone: () => void,
): Action {
  const { mutate, isPending } = useAdminAction(failure, act);
  return { mutate: () => mutate(undefined, { onSuccess: onDone }), isPending, error: null };
}
