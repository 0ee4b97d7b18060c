export const MB = 1024 * 1024;
export const MOST_BYTES = 10 * MB;
export const MOST_UNPACKED_BYTES = 100 * MB;
export const MOST_ROWS = 20_000;
/** Reading stops here, before anyone knows which rows are titles, headers and totals. */
export const MOST_ROWS_WITH_TITLES = MOST_ROWS + 2000;
export const MOST_COLUMNS = 500;
/** What a cell of Excel holds. */
export const MOST_CELL_LENGTH = 32_767;
