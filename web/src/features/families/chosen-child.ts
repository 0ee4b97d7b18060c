import { useSyncExternalStore } from 'react';
import type { Child } from '#contracts/families';
import { createStore } from '../../lib/store';

// Outlives the page, so that the same child stays chosen from one tab to the next.
const chosen = createStore<string | null>(null);

/** A child has no id until the school approves the link. */
export function keyOf({ id, name, schoolName }: Child): string {
  return id ?? `${name} at ${schoolName}`;
}

export const chooseChild = chosen.set;

export function useChosenChild(): string | null {
  return useSyncExternalStore(chosen.subscribe, chosen.get);
}
