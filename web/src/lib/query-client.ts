import { QueryClient } from '@tanstack/react-query';
import type { StaleKey } from '#contracts/stale-keys';
import { isTransient } from './api-error';
import { onUserGone } from './session';
import { signalStore } from './signal';

/** A query's key starts with the name that the socket uses to call it stale, or one that follows it. */
type Topic = Exclude<StaleKey, '*'> | 'monitoring' | 'picture' | 'notifications';

const TOPICS_OF: Record<StaleKey | 'notifications' | 'marks' | 'monitoring' | 'picture', Topic[]> =
  {
    '*': [
      'issues',
      'attendance',
      'roster',
      'links',
      'school',
      'exams',
      'day',
      'gate',
      'muster',
      'notices',
      'trips',
      'buses',
      'monitoring',
      'picture',
      'notifications',
    ],
    issues: ['issues', 'day', 'gate', 'trips', 'monitoring'],
    day: ['day', 'gate'],
    gate: ['gate'],
    notices: ['notices', 'trips'],
    trips: ['trips', 'day'],
    buses: ['buses'],
    muster: ['muster', 'day'],
    attendance: ['attendance', 'day', 'monitoring'],
    roster: [
      'roster',
      'trips',
      'attendance',
      'exams',
      'day',
      'gate',
      'notices',
      'buses',
      'monitoring',
    ],
    exams: ['exams'],
    school: ['school', 'roster', 'trips', 'day', 'notices', 'buses', 'monitoring'],
    links: ['links', 'roster', 'issues', 'notices', 'monitoring'],
    notifications: ['notifications'],
    // The two halves of `attendance`.
    marks: ['attendance', 'day'],
    monitoring: ['monitoring'],
    picture: ['picture'],
  };

// 'always', because a save that is paused while offline would look as if it were on its way.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      staleTime: 5_000,
      retry: (failures, error) => failures < 3 && isTransient(error),
    },
    mutations: { networkMode: 'always' },
  },
});

onUserGone(() =>
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'site' }),
);

// The browser's own `online` event does not fire when a weak signal comes back.
signalStore.subscribe(() => {
  if (!signalStore.get()) return;
  void queryClient.refetchQueries(
    { type: 'active', predicate: ({ state }) => state.status === 'error' },
    { cancelRefetch: false },
  );
});

export async function refetchStale(...keys: (keyof typeof TOPICS_OF)[]): Promise<void> {
  const topics = new Set(keys.flatMap((key) => TOPICS_OF[key]));
  await Promise.all([...topics].map(refetchTopic));
}

/**
 * A fetch under way may have read the old state, so another follows it. It is not cancelled: on a
 * slow line, an event each second would cancel every fetch before it had finished.
 */
async function refetchTopic(topic: Topic): Promise<void> {
  const filter = { queryKey: [topic] };
  const underWay = queryClient.isFetching(filter) > 0;
  await queryClient.invalidateQueries(filter, { cancelRefetch: false });
  if (underWay) await queryClient.invalidateQueries(filter, { cancelRefetch: false });
}
