import { useEffect, useMemo, useState } from 'react';
import type { GridRow } from '#contracts/results/exams';
import { t } from '#domain/language';
import { isInRange, parseScore } from '#domain/results/scores';
import type { Score } from '#domain/exam-score';
import { type Draft, readDraft, writeDraft } from './stored-drafts';

export interface Line extends GridRow {
  text: string;
  /** Undefined while the text is no score. */
  typed: Score | undefined;
  /** The stored score when this person began to change it. */
  over: Score;
  unsaved: boolean;
  /** Somebody else has saved another score since then. */
  conflict: boolean;
  error: string | null;
}

interface Editing {
  lines: Line[];
  updateDraft: (change: (draft: Draft) => Draft) => void;
}

/** The grid with what was typed over it. `examId` must not change while the caller is mounted. */
export function useDraft(examId: string, rows: GridRow[], max: number): Editing {
  const [draft, updateDraft] = useState(() => readDraft(examId));
  const lines = useMemo(() => rows.map((row) => lineOf(row, draft, max)), [rows, draft, max]);
  useEffect(() => {
    const unsaved = lines.filter((line) => line.unsaved);
    writeDraft(
      examId,
      Object.fromEntries(unsaved.map(({ studentId, text, over }) => [studentId, { text, over }])),
    );
  }, [examId, lines]);
  return { lines, updateDraft };
}

export function textOf(score: Score): string {
  if (score === 'exempt') return 'EX';
  return score === 'absent' ? 'AB' : String(score ?? '');
}

function lineOf(row: GridRow, draft: Draft, max: number): Line {
  const cell = draft[row.studentId];
  // A cell that was typed back to what it held must not undo a colleague's later change.
  const isOvertaken = cell && parseScore(cell.text) === cell.over && cell.over !== row.score;
  const text = cell && !isOvertaken ? cell.text : textOf(row.score);
  const typed = cell && !isOvertaken ? parseScore(text) : row.score;
  const isValid = typed !== undefined && isInRange(typed, max);
  const error = isValid ? null : t('Enter 0 to {{max}}, AB for absent or EX for exempt', { max });
  const unsaved = typed !== row.score;
  const over = cell && unsaved ? cell.over : row.score;
  return { ...row, text, typed, over, unsaved, conflict: over !== row.score, error };
}
