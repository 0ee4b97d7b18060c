const MOST_LINES = 6;

function kindOf(value: string): string {
  if (value.includes('@')) return 'email';
  return /\p{L}/u.test(value) ? 'words' : 'figures';
}

function areRowsAlike(first: string[], other: string[], width: number): boolean {
  const pairs = first.flatMap((value, index) => {
    const [a, b] = [value.trim(), other[index]?.trim()];
    return a && b ? [[kindOf(a), kindOf(b)]] : [];
  });
  const agreeing = pairs.filter(([a, b]) => a === b);
  if (agreeing.length < pairs.length * 0.6) return false;
  const isFull = first.length === width && other.length === width;
  return isFull || agreeing.filter(([kind]) => kind !== 'words').length >= 2;
}

/**
 * Two stray quotation marks make one value of all between them. Read as if the marks were not
 * there, its lines are then rows like each other, which those of an address are not.
 */
export function swallowsRows(record: string[], separator: string | RegExp): boolean {
  return record.some((cell, index) => {
    if (!/[\r\n]/.test(cell)) return false;
    const lines = cell.split(/[\r\n]+/, MOST_LINES).map((line) => line.split(separator, 1000));
    if (lines.every((values) => values.length === 1)) return false;
    lines[0]?.unshift(...record.slice(0, index));
    if (lines.length < MOST_LINES) lines.at(-1)?.push(...record.slice(index + 1));
    return lines.some((line, at) =>
      lines.slice(at + 1).some((other) => areRowsAlike(line, other, record.length)),
    );
  });
}

/** Commas in an address have a space after them, and those between values seldom do. */
export function separatorAsWritten(separator: string, start: string): string | RegExp {
  if (separator !== ',') return separator;
  const unquoted = start.replace(/"[^"]*"/g, '');
  return unquoted.split(', ').length > unquoted.split(/,(?! )/).length ? ',' : /,(?! )/;
}
