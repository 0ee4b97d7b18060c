import type { Question } from '#contracts/problem';
import { t } from '#domain/language';
import { type Notes, type Place, quoted } from '../notes.js';
import { type DateOrder, orderProvedBy } from '../values/dates.js';
import { Fault, isBlank, type Reading } from '../values/reading.js';
import type { Column } from './columns.js';
import type { Table } from './find-tables.js';
import type { Row } from './sheet.js';

function columnFor<Field extends string>(
  table: Table<Field>,
  field: Field,
): Column<Field> | undefined {
  return table.columns.find((column) => column.field === field);
}

/** One row's cells by what they mean. Whatever is wrong is noted with its row and column. */
export class Cells<Field extends string> implements Place {
  readonly sheet: string | null;
  readonly row: number;

  constructor(
    private readonly table: Table<Field>,
    private readonly source: Row,
    private readonly notes: Notes,
  ) {
    this.sheet = table.sheetLabel;
    this.row = source.number;
  }

  header(field: Field): string | null {
    return columnFor(this.table, field)?.header ?? null;
  }

  /** Empty where the column is absent or the cell says nothing. */
  text(field: Field): string {
    const text = this.source.cells[columnFor(this.table, field)?.index ?? -1] ?? '';
    return isBlank(text) ? '' : text;
  }

  /** A bad value is an error. */
  strict<Value>(field: Field, read: (text: string) => Reading<Value>): Value | null {
    return this.read(field, read, (message) => this.error(field, message));
  }

  /** A bad value is left out, with a warning. */
  lenient<Value>(field: Field, read: (text: string) => Reading<Value>): Value | null {
    return this.read(field, read, (message) =>
      this.warn(field, t('{{message}}. It was left out.', { message })),
    );
  }

  error(field: Field | null, message: string): void {
    this.notes.error(this, field && this.header(field), message);
  }

  warn(field: Field | null, message: string): void {
    this.notes.warn(this, field && this.header(field), message);
  }

  ask(field: Field, asked: Pick<Question, 'message' | 'choices'>): string | null {
    const key = [this.sheet, this.row, field].filter(Boolean).join(' ');
    return this.notes.ask(this, this.header(field), { key, ...asked });
  }

  private read<Value>(
    field: Field,
    read: (text: string) => Reading<Value>,
    report: (message: string) => void,
  ): Value | null {
    const text = this.text(field);
    const value = text ? read(text) : null;
    if (!(value instanceof Fault)) return value;
    report(`${quoted(text)} ${value.cause}`);
    return null;
  }
}

/** Day first, unless the column has dates that can only be month first and none that cannot. */
export function dateOrderOf<Field extends string>(
  tables: Table<Field>[],
  field: Field,
  notes: Notes,
): DateOrder {
  const proofs = new Map<DateOrder | null, Cells<Field>>();
  for (const table of tables.filter((each) => columnFor(each, field))) {
    for (const row of table.rows) {
      const cells = new Cells(table, row, notes);
      const order = orderProvedBy(cells.text(field));
      if (!proofs.has(order)) proofs.set(order, cells);
    }
  }
  const proof = proofs.get('month-first');
  if (!proof || proofs.has('day-first')) return 'day-first';
  proof.warn(
    field,
    t('{{proof}} has the month first, so the whole column was read that way', {
      proof: quoted(proof.text(field)),
    }),
  );
  return 'month-first';
}
