import { type ReactElement, useSyncExternalStore } from 'react';
import { createStore } from '../../lib/store';

const LINGER_MS = 5_000;

const newsStore = createStore<{ id: string; text: string }[]>([]);

/** An issue and its alert arrive together, and are said once. */
export function interrupt(id: string, text: string): void {
  if (newsStore.get().some((each) => each.id === id)) return;
  newsStore.set([...newsStore.get(), { id, text }]);
  setTimeout(() => newsStore.set(newsStore.get().filter((each) => each.id !== id)), LINGER_MS);
}

/** A screen reader reads a toast when it next has a moment. A missing child cannot wait for that. */
export function UrgentNews(): ReactElement {
  const news = useSyncExternalStore(newsStore.subscribe, newsStore.get);
  return (
    <div aria-live="assertive" className="sr-only">
      {news.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
