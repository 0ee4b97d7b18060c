import { createStore } from '../../../lib/store';

export interface MissingNews {
  /** The issue's, or for a summary of several children the notification's. */
  id: string;
  text: string;
  path: string;
}

/** The missing children that the toast at the top of the screen names, oldest first. */
export const missingNewsStore = createStore<MissingNews[]>([]);

/** An issue and its alert arrive together, and are shown and read out once. */
export function announceMissing(news: MissingNews): void {
  const shown = missingNewsStore.get();
  if (!shown.some(({ id }) => id === news.id)) missingNewsStore.set([...shown, news]);
}

export function withdrawMissing(issueId: string): void {
  const shown = missingNewsStore.get();
  const rest = shown.filter((each) => each.id !== issueId);
  if (rest.length < shown.length) missingNewsStore.set(rest);
}

export function dismissMissing(): void {
  missingNewsStore.set([]);
}

const JUST_NOW_MS = 10_000;
const reportedAt = new Map<string, number>();

/** Whoever reports a child, or saves one as not seen, is shown the search, which an alarm would only cover. */
export function noteOwnReport(studentId: string): void {
  reportedAt.set(studentId, Date.now());
}

export function wasJustReported(studentId: string): boolean {
  return Date.now() - (reportedAt.get(studentId) ?? 0) < JUST_NOW_MS;
}
