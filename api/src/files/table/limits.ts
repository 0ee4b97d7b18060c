import { t, translated } from '#domain/language';
import { Problem } from '../../http/problem.js';

export const MOST_BYTES = 10 * 1024 * 1024;
export const MOST_UNPACKED_BYTES = 100 * 1024 * 1024;
export const MOST_ROWS = 20_000;
/** Reading stops here, before anyone knows which rows are titles, headers and totals. */
export const MOST_ROWS_WITH_TITLES = MOST_ROWS + 2000;
export const MOST_COLUMNS = 500;
/** What a cell of Excel holds. */
export const MOST_CELL_LENGTH = 32_767;

const EXCESSES = {
  bytes: t('is larger than 10 MB'),
  unpacked: t('unpacks to more than 100 MB'),
  rows: t('has more than 20,000 rows'),
  columns: t('has more than 500 columns'),
};

export function tooLarge(what: keyof typeof EXCESSES): Problem {
  const message = t('The file {{excess}}. Please split it.', {
    excess: translated(EXCESSES[what]),
  });
  return new Problem('too-large', message, { errors: [{ row: null, column: null, message }] });
}
