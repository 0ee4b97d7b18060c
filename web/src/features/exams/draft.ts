import { useState } from 'react';
import type { GridRow } from '#contracts/exams';
import { t } from '#domain/language';
import { isInRange, parseScore, type Score } from '#domain/scores';
import { onUserGone } from '../../lib/session';

/** What was typed for each pupil, and the stored score it was typed over. */
type Draft = Partial<Record<string, { text: string; over: Score }>>;

export interface Line extends GridRow {
  text: string;
  /** Undefined while the text is no score. */
  typed: Score | undefined;
  unsaved: boolean;
  error: string | null;
}

// Outlives the screen, because nothing can hold up the browser's Back button.
const drafts = new Map<string, Draft>();
onUserGone(() => drafts.clear());
window.addEventListener('beforeunload', (event) => {
  if ([...drafts.keys()].some(hasDraft)) event.preventDefault();
});

export function hasDraft(examId: string): boolean {
  const cells = Object.values(drafts.get(examId) ?? {});
  return cells.some((cell) => cell && parseScore(cell.text) !== cell.over);
}

export function dropDraft(examId: string): void {
  drafts.delete(examId);
}

/** `examId` must not change while the caller is mounted. */
export function useDraft(examId: string): [Draft, (change: (draft: Draft) => Draft) => void] {
  const [draft, setDraft] = useState(() => drafts.get(examId) ?? {});
  function update(change: (draft: Draft) => Draft): void {
    const next = change(drafts.get(examId) ?? {});
    drafts.set(examId, next);
    setDraft(next);
  }
  return [draft, update];
}

export function textOf(score: Score): string {
  return score === 'absent' ? 'AB' : String(score ?? '');
}

export function lineOf(row: GridRow, draft: Draft, max: number): Line {
  const cell = draft[row.studentId];
  // A cell that was typed back to what it held must not undo a colleague's later change.
  const isOvertaken = cell && parseScore(cell.text) === cell.over && cell.over !== row.score;
  const text = cell && !isOvertaken ? cell.text : textOf(row.score);
  const typed = cell && !isOvertaken ? parseScore(text) : row.score;
  const isValid = typed !== undefined && isInRange(typed, max);
  const error = isValid ? null : t('Enter 0 to {{max}}, or AB for absent', { max });
  return { ...row, text, typed, unsaved: typed !== row.score, error };
}
