import { t } from '#domain/language';
import { isInRange, parseScore } from '#domain/results/scores';
import type { Score } from '#domain/exam-score';
import { quoted } from '../../files/notes.js';
import { NO_RESULT } from '../../files/table/sheet.js';
import { asciiDigits, isBlank } from '../../files/values/reading.js';
import type { ScoreRow } from './choose-rows.js';

/** Null for a blank, and for what was noted as wrong. */
export function readScore({ cells, text }: ScoreRow, max: number): Score {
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
