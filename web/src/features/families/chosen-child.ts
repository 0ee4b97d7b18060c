import { useSyncExternalStore } from 'react';
import type { Child } from '#contracts/families';

// Outlives the page, so that the same child stays chosen from one tab to the next.
let chosen: string | null = null;
const listeners = new Set<() => void>();

/** A child has no id until the school approves the link. */
export function keyOf({ id, name, schoolName }: Child): string {
  return id ?? `${name} at ${schoolName}`;
}

export function chooseChild(key: string): void {
  chosen = key;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useChosenChild(): string | null {
  return useSyncExternalStore(subscribe, () => chosen);
}
