import { useSyncExternalStore } from 'react';
import { createStore } from './store';

/** Whether Haazir answered when last asked. On one bar, the browser still calls itself online. */
export const signalStore = createStore(navigator.onLine);

signalStore.subscribe(() => console.info(`Haazir is ${signalStore.get() ? 'online' : 'offline'}`));
window.addEventListener('online', () => signalStore.set(true));
window.addEventListener('offline', () => signalStore.set(false));

export function useSignal(): boolean {
  return useSyncExternalStore(signalStore.subscribe, signalStore.get);
}
