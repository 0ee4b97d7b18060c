import { useSyncExternalStore } from 'react';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { useSession } from '../../../lib/session';
import { createStore } from '../../../lib/store';
import { changeUnsent, CHANNEL, isBatch, onDevice, readUnsent, type Unsent } from './device';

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
  return useAllUnsent().filter(({ userId }) => userId === user?.id);
}

/** As against one that was sent, and is kept only to show its differences. */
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
 * Erases the class lists of all but that person. Their unsent entries stay, without the pupils'
 * names, and are offered to the server afresh when their teacher is back.
 */
export async function eraseAllBut(userId: string | undefined): Promise<void> {
  await onDevice(async (db) => {
    for (const key of await db.getAllKeys('kept')) {
      if (key[0] !== userId) await db.delete('kept', key);
    }
  });
  await changeUnsent((all) =>
    all.map((each) => (each.userId === userId ? each : { ...each, names: {}, outcome: undefined })),
  );
}
