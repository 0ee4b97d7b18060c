import type { Score } from '#domain/exam-score';
import { t } from '#domain/language';
import { isInRange, parseScore } from '#domain/results/scores';
import { NO_RESULT } from '../../files/table/sheet.js';
import { asciiDigits, isBlank } from '../../files/values/reading.js';
import type { Entry } from '../exams/save-scores.js';
import { type Notes, quoted } from '../../files/notes.js';
import type { ScoreRow } from './choose-rows.js';
import { type Candidate, isNameOf, pupilMatcher, readClues } from './match-pupil.js';

const FIGURE =
  /^((class|subject) )?(average|avg|mean|median|highest|lowest|max(imum)?|min(imum)?|m\.? ?m|out of|pass(ing)?|औसत|पूर्णांक)\.?( (marks?|score|%))?:?$/i;

/** An entry for each pupil in the file. One whose cell is blank keeps what is stored. */
export function planScores(
  rows: ScoreRow[],
  pupils: Candidate[],
  maxMarks: number,
  notes: Notes,
): Entry[] {
  const match = pupilMatcher(pupils);
  const entries = new Map<string, Entry & { row: number | null }>();
  for (const row of rows) {
    const { cells } = row;
    const clues = readClues(cells);
    const pupil = match(clues);
    if ('message' in pupil) {
      if (Object.values(clues).some((clue) => FIGURE.test(clue ?? ''))) continue;
      // Without a score nothing is lost: it may be a signature line, or a pupil who has left.
      cells[row.text ? 'error' : 'warn'](pupil.field, pupil.message);
      continue;
    }
    const { studentId, name, score: from } = pupil;
    if (clues.name && !isNameOf(clues.name, pupil)) {
      const written = quoted(clues.name);
      cells.warn('name', t('{{written}} was taken as {{name}}, by the number', { written, name }));
    }
    const score = readScore(row, maxMarks);
    const earlier = entries.get(studentId);
    if (!earlier?.row) {
      const given = score === null ? null : cells.row;
      entries.set(studentId, { studentId, name, from, to: score ?? from, row: given });
    } else if (score !== null && score !== earlier.to) {
      const message = t('{{name}} has other marks in row {{row}}', { name, row: earlier.row });
      cells.error('score', message);
    }
  }

  const missing = pupils.filter(({ studentId }) => !entries.has(studentId)).map(({ name }) => name);
  if (missing.length > 0) {
    notes.warn(null, null, t('Not in the file: {{names}}', { names: missing.join(', ') }));
  }
  return [...entries.values()].map(({ row, ...entry }) => entry);
}

/** Null for a blank, and for what was noted as wrong. */
function readScore({ cells, text }: ScoreRow, max: number): Score {
  if (text === NO_RESULT) return cells.strict('score', () => null);
  const score = parseScore(withoutMaximum(asciiDigits(text), max));
  const values = { text: quoted(text), max };
  if (score !== undefined && isInRange(score, max)) return score;
  if (score !== undefined) {
    cells.error('score', t('{{text}} is outside 0 to {{max}}', values));
  } else if (isBlank(text) && !/^nil$/i.test(text)) {
    // "Nil" is refused instead, since many teachers write it for zero.
    cells.warn('score', t('{{text}} was taken as a blank', values));
  } else {
    cells.error('score', t('{{text}} is not a number from 0 to {{max}}, or AB for absent', values));
  }
  return null;
}

/** "45/50" and "45%" are 45 only where the exam is out of just that. */
function withoutMaximum(text: string, max: number): string {
  const [, marks = text, outOf = '100'] =
    /^([\d.,]+) ?(?:%|(?:\/|out of) ?(\d+))$/i.exec(text) ?? [];
  return Number(outOf) === max ? marks : text;
}
