import { useSyncExternalStore } from 'react';
import type { Child } from '#contracts/school/families';
import { useAddress } from '../../../components/use-address';
import { onUserGone } from '../../../lib/session';
import { createStore } from '../../../lib/store';

/** Of a parent with several, so that the same child stays chosen from one tab to the next. */
const lastShown = createStore<string | null>(null);
onUserGone(() => lastShown.set(null));

const waitingKeyOf = ({ name, schoolName }: Child): string => `${name} at ${schoolName}`;

/** A child has no id until the school approves the link. */
export function keyOf(child: Child): string {
  return child.id ?? waitingKeyOf(child);
}

export function findChild(all: Child[], key: string | null): Child | undefined {
  // The address may still hold the key that the child had while waiting.
  return all.find((each) => keyOf(each) === key) ?? all.find((each) => waitingKeyOf(each) === key);
}

/** The child to show when the address names none. */
export function usualChild(all: Child[]): Child | undefined {
  return findChild(all, lastShown.get()) ?? all.find(({ id }) => id) ?? all[0];
}

export const noteShown = lastShown.set;

/** What a link to another tab ends with, so that it names the child even if that tab must reload. */
export function useChildQuery(): string {
  const child = useSyncExternalStore(lastShown.subscribe, lastShown.get);
  return child ? `?child=${encodeURIComponent(child)}` : '';
}

/** The child in `?child=`, so that a link, a reload or Back shows the same one. */
export function useChosenChild(): [string | null, (key: string) => void] {
  const [search, change] = useAddress();
  return [search.get('child'), (child) => change({ child })];
}
