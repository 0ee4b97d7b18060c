import { columnLetters, type Row } from './sheet.js';

/** What one kind of import looks for in a file. */
export interface Layout<Field extends string> {
  /** What each header of a row stands for, if anything. */
  recognise(headers: string[]): (Field | null)[];
  /** The fields that several columns may stand for. */
  repeats?: readonly Field[];
  /** Names, for a person, a column that is needed and is not among these. */
  lacks(fields: Set<Field>, columns: Column<Field>[]): string | null;
  /** Whether a line between the rows says something of those below it, such as "Class 5 A". */
  isHeading(text: string): boolean;
  /** Rewrites a sheet's rows before its tables are looked for. */
  prepare?(rows: Row[]): Row[];
}

/** The person's own choice, by header. Null leaves a column out. */
export type Mapping<Field extends string> = Record<string, Field | null>;

export interface Column<Field extends string> {
  index: number;
  /** Unique in its table: a blank one is "Column D", and a second "Mobile" is "Mobile (2)". */
  header: string;
  field: Field | null;
  mapped: boolean;
}

export function headerKey(header: string): string {
  return header.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Takes a row as a table's header. */
export function columnsOf<Field extends string>(
  headers: string[],
  layout: Layout<Field>,
  chosen: Map<string, Field | null>,
): Column<Field>[] {
  const seen = new Map<string, number>();
  const named = headers.map((text, index) => {
    const name = text.slice(0, 200).toWellFormed() || `Column ${columnLetters(index)}`;
    const count = (seen.get(headerKey(name)) ?? 0) + 1;
    seen.set(headerKey(name), count);
    const header = count > 1 ? `${name} (${count})` : name;
    return { index, header, choice: chosen.get(headerKey(header)) };
  });
  const taken = new Set(named.map(({ choice }) => choice));
  for (const field of layout.repeats ?? []) taken.delete(field);
  const guesses = layout.recognise(
    named.map(({ index, choice }) => (choice === undefined ? (headers[index] ?? '') : '')),
  );
  return named.map(({ index, header, choice }) => {
    if (choice !== undefined) return { index, header, field: choice, mapped: true };
    const guess = guesses[index] ?? null;
    return { index, header, field: taken.has(guess) ? null : guess, mapped: false };
  });
}

export function fieldsOf<Field extends string>(columns: Column<Field>[]): Set<Field> {
  return new Set(columns.flatMap(({ field }) => field ?? []));
}

/** A header of two rows: "Father" above "Name" and "Mobile" makes "Father Name" and "Father Mobile". */
export function underGroups<Field extends string>(
  above: Row,
  row: Row,
  layout: Layout<Field>,
): string[] {
  const isTitle =
    above.cells.filter(Boolean).length === 1 &&
    above.cells.findIndex(Boolean) <= row.cells.findIndex(Boolean);
  if (isTitle) return row.cells;

  const means = (header: string): boolean => Boolean(layout.recognise([header])[0]);
  let group = '';
  return Array.from({ length: Math.max(above.cells.length, row.cells.length) }, (_, index) => {
    const [upper = '', lower = ''] = [above.cells[index], row.cells[index]];
    group = upper || group;
    if (!lower) return means(upper) ? upper : '';
    const both = `${group} ${lower}`;
    const addsMeaning = layout.recognise([both])[0] !== layout.recognise([lower])[0];
    return group && upper !== lower && means(both) && addsMeaning ? both : lower;
  });
}

/** For a preview: each header once, however many tables have it. */
export function listColumns<Field extends string>(
  tables: { columns: Column<Field>[] }[],
): Pick<Column<Field>, 'header' | 'field'>[] {
  const listed = tables
    .flatMap(({ columns }) => columns)
    .map(
      ({ header, field }) => [`${headerKey(header)} ${field ?? ''}`, { header, field }] as const,
    );
  return [...new Map(listed).values()];
}
