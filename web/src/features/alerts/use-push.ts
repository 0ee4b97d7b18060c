import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { t } from '#domain/language';
import { api } from '../../lib/api';
import { queryClient } from '../../lib/query-client';
import { useSession } from '../../lib/session';
import { type Obstacle, obstacle, subscribe } from './browser-push';
import { notePushWish, wantsPush } from './push-wish';
import { SETTINGS_KEY } from './queries';

/** `on` only once the server holds this browser's subscription. */
type PushState = Obstacle | 'on' | 'off';

const PUSH_KEY = ['push'];

async function register(): Promise<'on'> {
  const { pushKey } = await api('GET /account/alerts');
  await api('PUT /account/push', { body: await subscribe(pushKey) });
  await queryClient.invalidateQueries({ queryKey: SETTINGS_KEY });
  return 'on';
}

async function resume(userId: string): Promise<PushState> {
  const barred = obstacle();
  if (barred) return barred;
  return Notification.permission === 'granted' && wantsPush(userId) ? register() : 'off';
}

async function turnOn(userId: string): Promise<PushState> {
  const permission = await Notification.requestPermission();
  if (permission === 'denied') return 'blocked';
  if (permission === 'default')
    throw new Error(t('Your browser asks first. Try again, and choose Allow.'));
  await register();
  notePushWish(userId, true);
  return 'on';
}

async function turnOff(userId: string): Promise<PushState> {
  queryClient.setQueryData(SETTINGS_KEY, await api('DELETE /account/push'));
  notePushWish(userId, false);
  return 'off';
}

const useUserId = (): string => useSession().user?.id ?? '';

/** A subscription ends with its sign-in, so finding out the state also renews it, unasked. */
export function usePushState(): UseQueryResult<PushState> {
  const userId = useUserId();
  return useQuery({
    queryKey: [...PUSH_KEY, userId],
    queryFn: () => resume(userId),
    enabled: userId !== '',
    retry: false,
    // Anything else is looked at again on coming back, as from the browser's settings.
    staleTime: ({ state }) => (state.data === 'on' && !obstacle() ? Infinity : 0),
  });
}

export function useSwitchPush(): UseMutationResult<PushState, Error, boolean> {
  const userId = useUserId();
  return useMutation({
    mutationFn: (on) => (on ? turnOn(userId) : turnOff(userId)),
    onSuccess: async (state) => {
      await queryClient.cancelQueries({ queryKey: PUSH_KEY });
      queryClient.setQueryData([...PUSH_KEY, userId], state);
    },
  });
}
