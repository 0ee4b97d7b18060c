import { useSyncExternalStore } from 'react';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { holderOf } from '../../../lib/roles';
import { type User, useSession } from '../../../lib/session';
import { createStore } from '../../../lib/store';
import {
  changeUnsent,
  CHANNEL,
  isBatch,
  isMadeBy,
  isOfBus,
  onDevice,
  readUnsent,
  type Unsent,
} from './device';

/** This tab's copy of everybody's unsent entries. */
export const unsentStore = createStore<Unsent[]>([]);

export async function reloadUnsent(): Promise<void> {
  unsentStore.set(await readUnsent().catch(() => []));
}

export function watchUnsent(): void {
  new BroadcastChannel(CHANNEL).onmessage = () => void reloadUnsent();
  void reloadUnsent();
}

export function useAllUnsent(): Unsent[] {
  return useSyncExternalStore(unsentStore.subscribe, unsentStore.get);
}

export function useOwnUnsent(): Unsent[] {
  const { user } = useSession();
  return useAllUnsent().filter((each) => isMadeBy(user, each));
}

/** Whether it can go under this sign-in, in the role being acted or in another. */
export function isWithinReach(user: User | null, entry: Unsent): boolean {
  return (
    user !== null && [user, ...user.roles].some((role) => isMadeBy({ ...role, id: user.id }, entry))
  );
}

/** As against one that was sent, and is kept only to be shown. */
export function isOwed({ outcome }: Unsent): boolean {
  return !outcome || outcome.refusal !== undefined;
}

/** Says that nobody was alerted only when that is certain. */
export function waitingTitle(entries: Unsent[]): string {
  if (!entries.every(({ neverTried }) => neverTried))
    return t('May not have been sent: no reply has come');
  return entries.some(isBatch)
    ? t('Not sent yet: nobody has been alerted')
    : t('Not sent yet: parents have not been alerted');
}

/** What those entries are, each said once. */
export function labelsOf(entries: Unsent[]): string[] {
  const labelOf = (each: Unsent): string =>
    isBatch(each) ? each.title : `${each.title}, ${formatDay(each.date)}`;
  return [...new Set(entries.map(labelOf))];
}

/**
 * Erases the class lists of all but that person's schools, and says whether there were any. Other
 * unsent entries stay, without the pupils' names, and are offered afresh when their teacher is back.
 */
export async function eraseAllBut(user: User | null): Promise<boolean> {
  const holders = [user, ...(user?.roles ?? [])].map((role) => holderOf(user, role));
  // What 0.1.0 stored names no school. Its account had only one.
  const isHere = (userId: string): boolean => Boolean(user?.role) && userId === user?.id;
  const hasErased = await onDevice(async (db) => {
    const others = (await db.getAllKeys('kept')).filter(([holder]) => !holders.includes(holder));
    for (const key of others) {
      const old = isHere(key[0]) && (await db.get('kept', key));
      if (old) await db.put('kept', old, [holderOf(user), key[1], key[2]]);
      await db.delete('kept', key);
    }
    return others.some(([holder]) => !isHere(holder));
  });
  await changeUnsent((all) =>
    all.flatMap((each): Unsent | [] => {
      if (!isWithinReach(user, each))
        return isOfBus(each) && !isOwed(each) ? [] : { ...each, names: {}, outcome: undefined };
      return isHere(each.userId) ? { schoolId: user?.schoolId, ...each } : each;
    }),
  );
  return hasErased;
}
