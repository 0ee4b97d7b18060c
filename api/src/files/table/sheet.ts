/** The text of a cell whose formula has never been worked out. */
export const NO_RESULT = '#NO-RESULT';

export interface Row {
  /** As a spreadsheet counts, from 1. */
  number: number;
  /** Tidied text. A workbook's dates are `YYYY-MM-DD`. */
  cells: string[];
  /** In a text file, how many values the line has, counting blank ones at its end. */
  width?: number;
}

/** Blank rows are left out. */
export interface Sheet {
  name: string | null;
  hidden: boolean;
  rows: Row[];
}

/** 0 is A, and 26 is AA. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}
