import { useEffect, useState } from 'react';
import type { Update } from '#contracts/safety/updates';
import { throttled } from '#domain/throttled';
import { refetchStale } from '../../../lib/query-client';
import { signalStore, useSignal } from '../../../lib/signal';
import { connect } from './connect';
import { toastAlert } from './toasts';

export type Connection = 'connecting' | 'live' | 'polling' | 'offline';

const POLL_MS = 5_000;

/** An office hears of a mark each second all morning, and Monitoring is its dearest read. */
const refetchMonitoring = throttled(5_000, () => void refetchStale('monitoring'));

/** Nearly every event may change the live picture. Only a search changes it at once. */
const refetchPicture = throttled(5_000, () => void refetchStale('picture'));

function onUpdate({ issues, alerts, stale }: Update): void {
  alerts.forEach(toastAlert);
  if (alerts.length > 0) void refetchStale('notifications');
  const keys = stale.map((key) => (key === 'attendance' ? 'marks' : key));
  if (issues.length > 0) keys.push('issues', 'marks');
  else if (stale.includes('attendance') || stale.includes('day')) refetchMonitoring();
  void refetchStale(...keys);
  if (issues.some(({ kind }) => kind === 'missing')) void refetchStale('picture');
  else if (keys.length > 0) refetchPicture();
}

/** Keeps every query fresh: by socket when there is one, and by polling when there is not. */
export function useLiveUpdates(): Connection {
  const [connection, setConnection] = useState<Connection>('connecting');
  const online = useSignal();

  useEffect(() => {
    const onUp = (): void => {
      setConnection('live');
      signalStore.set(true);
      // The socket replays nothing, so whatever happened before it opened must be fetched.
      void refetchStale('*');
    };
    const onDown = (): void => setConnection('polling');
    return connect({ onUpdate, onUp, onDown });
  }, []);

  // A socket takes most of a minute to notice that its line is dead.
  const live = online && connection === 'live';
  useEffect(() => {
    if (live) return;
    const timer = setInterval(() => void refetchStale('*'), POLL_MS);
    return () => clearInterval(timer);
  }, [live]);

  return online ? connection : 'offline';
}
