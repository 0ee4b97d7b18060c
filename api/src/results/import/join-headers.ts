import { parseScore } from '#domain/results/scores';
import type { Row } from '../../files/table/sheet.js';
import { classInTitle } from '../../school/import/class-names.js';

export interface HeaderWords {
  /** Whether a header says whose a row is, as "Name" and "Section" do. */
  isAboutPupil(header: string): boolean;
  /** Whether a header is a subject's or an exam's name, which may stand over several columns. */
  isGroup(header: string): boolean;
}

const LABEL = /^(subject|exam|examination|term|class|section|div|division|विषय|परीक्षा)$/i;

/**
 * Makes one row of a header that has several: "Maths" over "Theory" and "Total" becomes "Maths
 * Theory" and "Maths Total". A line such as "Subject, Maths" gets its colon, to be read as a heading.
 */
export function joinHeaders(rows: Row[], words: HeaderWords): Row[] {
  const joined: Row[] = [];
  for (const row of rows) {
    const upper = joined.at(-1);
    if (upper?.number === row.number - 1 && isOneHeader(upper.cells, row.cells, words)) {
      const width = row.width && Math.max(row.width, upper.width ?? 0);
      joined.splice(-1, 1, { ...row, width, cells: join(upper.cells, row.cells, words) });
      continue;
    }
    const [label = '', value, more] = row.cells.filter(Boolean);
    const isHeading = value && !more && LABEL.test(label) && !words.isAboutPupil(value);
    joined.push(isHeading ? { ...row, cells: [`${label}: ${value}`] } : row);
  }
  return joined;
}

function isOneHeader(upper: string[], lower: string[], words: HeaderWords): boolean {
  const isScore = (cell: string): boolean => Boolean(cell) && parseScore(cell) !== undefined;
  if (upper.some(isScore) || lower.some(isScore)) return false;

  // "Name" is in the upper row, with nothing under it but itself, as in a merged cell.
  const isUnder = (cell: string, index: number): boolean => !lower[index] || lower[index] === cell;
  if (upper.some((cell) => words.isAboutPupil(cell))) {
    const isCaption = upper.some((cell) => cell.endsWith(':'));
    return (
      !isCaption &&
      upper.every((cell, index) => isUnder(cell, index) || !words.isAboutPupil(cell)) &&
      !lower.some((cell, index) => cell !== upper[index] && words.isAboutPupil(cell))
    );
  }

  // "Name" is in the lower row, and subjects stand over the columns after it.
  const first = upper.findIndex((cell) => words.isGroup(cell));
  return (
    first > 0 &&
    lower.slice(0, first).some((cell) => words.isAboutPupil(cell)) &&
    !upper.some((cell, index) => cell.includes(':') || (index < first && /\d/.test(cell))) &&
    !classInTitle(upper.join(' '))
  );
}

function join(upper: string[], lower: string[], words: HeaderWords): string[] {
  let group = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, index) => {
    const [above = '', below = ''] = [upper[index], lower[index]];
    group = above || group;
    if (!below || below === above) return above;
    const standsAlone = words.isAboutPupil(below) || words.isAboutPupil(group);
    return standsAlone ? below : `${group} ${below}`.trim();
  });
}
