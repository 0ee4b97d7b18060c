import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import { t } from '#domain/language';
import { api } from '../../../lib/api';
import { queryClient } from '../../../lib/query-client';
import { useSession } from '../../../lib/session';
import { type Obstacle, obstacle, subscribe } from './browser-push';
import { notePushWish, wantsPush } from './push-wish';
import { alertSettingsQuery, SETTINGS_KEY } from './queries';

/** `on` only while the server holds this browser's subscription. `lapsed`: its service dropped it. */
type PushState = Obstacle | 'on' | 'off' | 'lapsed';

const PUSH_KEY = ['push'];
const WATCH_MS = 5000;

async function register(resuming: boolean): Promise<'on' | 'lapsed'> {
  const { pushKey } = await api('GET /account/alerts');
  const subscription = await subscribe(pushKey, !resuming);
  const { onThisDevice } = await api('PUT /account/push', { body: { ...subscription, resuming } });
  await queryClient.invalidateQueries({ queryKey: SETTINGS_KEY });
  return onThisDevice ? 'on' : 'lapsed';
}

async function resume(userId: string): Promise<PushState> {
  const barred = obstacle();
  if (barred) return barred;
  return Notification.permission === 'granted' && wantsPush(userId) ? register(true) : 'off';
}

async function turnOn(userId: string): Promise<PushState> {
  const permission = await Notification.requestPermission();
  if (permission === 'denied') return 'blocked';
  if (permission === 'default')
    throw new Error(t('Your browser asks first. Try again, and choose Allow.'));
  await register(false);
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
export function usePushState({ watch = false } = {}): UseQueryResult<PushState> {
  const userId = useUserId();
  const push = useQuery({
    queryKey: [...PUSH_KEY, userId],
    queryFn: () => resume(userId),
    enabled: userId !== '',
    retry: false,
    // Anything else is looked at again on coming back, as from the browser's settings.
    staleTime: ({ state }) => (state.data === 'on' && !obstacle() ? Infinity : 0),
  });

  // The server drops a subscription that its service reports gone, and tells no open page.
  const isOn = push.data === 'on';
  const settings = useQuery({
    ...alertSettingsQuery,
    enabled: isOn,
    refetchOnWindowFocus: 'always',
    refetchInterval: watch && WATCH_MS,
  });
  const isDropped = isOn && settings.data?.onThisDevice === false;
  const { refetch } = push;
  useEffect(() => {
    if (isDropped) void refetch({ cancelRefetch: false });
  }, [isDropped, refetch]);
  return push;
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
