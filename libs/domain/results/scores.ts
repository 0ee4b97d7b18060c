import type { Score } from '../exam-score.js';

const ABSENT = /^(a|ab|abs|absent|अनुपस्थित|अनु|ग़ैरहाज़िर|गैरहाजिर)$/;
// Not "E" alone, which is also a grade.
const EXEMPT = /^(ex|exempt(ed)?|छूट)$/;
const DEVANAGARI_ZERO = 0x966;

/** What was typed, pasted or imported as one score; undefined if it is none. It may be out of range. */
export function parseScore(typed: string): Score | undefined {
  const text = typed
    .normalize('NFC')
    .trim()
    .toLowerCase()
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - DEVANAGARI_ZERO))
    .replace(/^(\d*)\s*½$/, '$1.5');
  if (/^[-–—]*$/.test(text)) return null;
  if (ABSENT.test(text.replaceAll('.', ''))) return 'absent';
  if (EXEMPT.test(text.replaceAll('.', ''))) return 'exempt';
  // A comma is a decimal point only before one or two digits: "1,000" is no score of one.
  return /^-?(\d+\.?|\d*\.\d+|\d+,\d\d?)$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}

export function isInRange(score: Score, maxMarks: number): boolean {
  return typeof score !== 'number' || (score >= 0 && score <= maxMarks);
}
