import type { Score } from '#domain/exam-score';
import { currentSession, currentUser, onSessionChange } from '../../../lib/session';
import { readStored, writeStored } from '../../../lib/stored';

// A phone may close the tab at any moment and without a word, so each keystroke is stored.

/** What was typed for each pupil, and the stored score it was typed over. */
export type Draft = Partial<Record<string, { text: string; over: Score }>>;
type Drafts = Partial<Record<string, Draft>>;

const keyOf = (accountId = currentUser()?.id): string => `exam_drafts:${accountId ?? ''}`;
const readDrafts = (): Drafts => (readStored(keyOf()) as Drafts | null) ?? {};

export function readDraft(examId: string): Draft {
  return readDrafts()[examId] ?? {};
}

export function writeDraft(examId: string, draft: Draft): void {
  if (!currentUser()) return;
  const kept = Object.entries({ ...readDrafts(), [examId]: draft }).filter(
    ([, cells = {}]) => Object.keys(cells).length > 0,
  );
  writeStored(keyOf(), kept.length > 0 ? Object.fromEntries(kept) : null);
}

export function hasDraft(examId: string): boolean {
  return examId in readDrafts();
}

/** How many exams have marks that were typed and not saved. */
export function countDrafts(): number {
  return Object.keys(readDrafts()).length;
}

export function dropDraft(examId: string): void {
  writeDraft(examId, {});
}

/** A sign-in that only lapsed keeps its drafts, for when the same person signs in again. */
export function eraseDraftsAtSignOut(): void {
  let owner = currentUser()?.id;
  onSessionChange(() => {
    const { status, user } = currentSession();
    if (status === 'left' && owner) writeStored(keyOf(owner), null);
    owner = user?.id ?? owner;
  });
}
