import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { currentUser, useSession } from '../../../lib/session';
import { useSignal } from '../../../lib/signal';
import { type Kept, type KeptKind, onDevice } from './device';

/** How long a screen waits for the server before it shows what the device has. */
const PATIENCE_MS = 1_500;

/** A device that cannot store it still works online. */
export async function keep<Kind extends KeptKind>(
  userId: string,
  kind: Kind,
  id: string,
  kept: Kept<Kind>,
): Promise<void> {
  await onDevice(async (db) => {
    // A reply may arrive after its reader has signed out.
    if (currentUser()?.id === userId) await db.put('kept', kept, [userId, kind, id]);
  }).catch(() => undefined);
}

/** Erases the lists of classes that are no longer this person's. */
export async function keepOnly(classIds: string[]): Promise<void> {
  await onDevice(async (db) => {
    for (const key of await db.getAllKeys('kept')) {
      if (key[1] === 'register' && !classIds.includes(key[2])) await db.delete('kept', key);
    }
  }).catch(() => undefined);
}

/** The device's copy, for as long as the query has no answer and is slow to get one. */
export function useKept<Kind extends KeptKind>(
  { data, isPlaceholderData }: UseQueryResult,
  kind: Kind,
  id = '',
): Kept<Kind> | undefined {
  const userId = useSession().user?.id ?? '';
  const online = useSignal();
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  // Once shown it stays until the answer comes, so that a flicker of signal blanks nothing.
  if (!online && !waited) setWaited(true);

  const wanted = waited && (data === undefined || isPlaceholderData);
  const { data: kept } = useQuery({
    queryKey: ['kept', userId, kind, id],
    queryFn: async () => (await onDevice((db) => db.get('kept', [userId, kind, id]))) ?? null,
    enabled: wanted,
    gcTime: 0,
  });
  return wanted && kept ? (kept as Kept<Kind>) : undefined;
}
