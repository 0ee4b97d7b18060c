import { useLocation } from 'react-router-dom';

/** A text that the page before this one left in the history's state. */
export function useHandedOver(name: string): string | null {
  const state: unknown = useLocation().state;
  const value: unknown = state && typeof state === 'object' ? Reflect.get(state, name) : null;
  return typeof value === 'string' ? value : null;
}

/** Where the visitor was going, such as a link in an alert, when asked to sign in. */
export function useCameFrom(): string | null {
  return useHandedOver('from');
}
