import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { isTransient } from '../../../lib/api-error';
import { holderOf } from '../../../lib/roles';
import { currentUser, useSession } from '../../../lib/session';
import { useSignal } from '../../../lib/signal';
import { type Kept, type KeptKind, type KeptValues, onDevice } from './device';

/** How long a screen waits for the server before it shows what the device has. */
const PATIENCE_MS = 1_500;

/** A device that cannot store it still works online. */
export async function keep<Kind extends KeptKind>(
  holder: string,
  kind: Kind,
  id: string,
  kept: Kept<Kind>,
): Promise<void> {
  await onDevice(async (db) => {
    // A reply may arrive after its reader has signed out, or switched to another school.
    if (holderOf(currentUser()) === holder) await db.put('kept', kept, [holder, kind, id]);
  }).catch(() => undefined);
}

/** Erases the lists of classes that are no longer this person's. */
export async function keepOnly(holder: string, classIds: string[]): Promise<void> {
  await onDevice(async (db) => {
    for (const key of await db.getAllKeys('kept')) {
      const isOfClass = key[0] === holder && (key[1] === 'register' || key[1] === 'roll');
      if (isOfClass && !classIds.includes(key[2])) await db.delete('kept', key);
    }
  }).catch(() => undefined);
}

/** The device's copy, for as long as the query has no answer and is slow to get one. */
export function useKept<Kind extends KeptKind>(
  { data, isPlaceholderData }: UseQueryResult,
  kind: Kind,
  id = '',
): Kept<Kind> | undefined {
  const holder = holderOf(useSession().user);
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
    queryKey: ['kept', holder, kind, id],
    queryFn: async () => (await onDevice((db) => db.get('kept', [holder, kind, id]))) ?? null,
    enabled: wanted,
    gcTime: 0,
  });
  return wanted && kept ? (kept as Kept<Kind>) : undefined;
}

export interface OrKept<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => unknown;
  isKept: boolean;
}

export function orKept<Data>(
  { data, error, refetch }: UseQueryResult<Data>,
  kept: Data | undefined,
): OrKept<Data> {
  return { data: kept ?? data, error, refetch, isKept: kept !== undefined };
}

/**
 * Keeps each answer of a query on the device, and gives that copy while there is none. `keptOn` is
 * the school's day on which the copy was read. A refusal by the server is shown, not the copy.
 */
export function useKeptList<Kind extends KeptKind>(
  query: UseQueryResult<KeptValues[Kind]>,
  kind: Kind,
  today: string,
  id = '',
): OrKept<KeptValues[Kind]> & { keptOn: string | undefined } {
  const holder = holderOf(useSession().user);
  const value = query.isPlaceholderData ? undefined : query.data;
  // A copy is dated by when it was read, so midnight does not date it anew.
  const store = useEffectEvent(() => {
    if (holder && value !== undefined) void keep(holder, kind, id, { date: today, value });
  });
  useEffect(() => store(), [id, value, query.dataUpdatedAt]);
  const copy = useKept(query, kind, id);
  const kept = isTransient(query.error) ? copy : undefined;
  return { ...orKept(query, kept?.value), keptOn: kept?.date };
}
