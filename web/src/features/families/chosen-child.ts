import type { Child } from '#contracts/families';
import { useAddress } from '../../components/use-address';

/** For a link that names no child, so that the same one stays chosen from one tab to the next. */
let lastShown: string | null = null;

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
  return findChild(all, lastShown) ?? all.find(({ id }) => id) ?? all[0];
}

export function noteShown(key: string): void {
  lastShown = key;
}

/** The child in `?child=`, so that a link, a reload or Back shows the same one. */
export function useChosenChild(): [string | null, (key: string) => void] {
  const [search, change] = useAddress();
  function choose(child: string): void {
    noteShown(child);
    change({ child });
  }
  return [search.get('child'), choose];
}
