import type { Question } from '#contracts/problem';
import { t } from '#domain/language';
import { type Notes, type Place, quoted } from '../notes.js';
import { Fault, isBlank, type Reading } from '../values/reading.js';
import type { Column } from './columns.js';
import type { Table } from './find-tables.js';
import { NO_RESULT, type Row } from './sheet.js';

function columnFor<Field extends string>(
  table: Table<Field>,
  field: Field,
): Column<Field> | undefined {
  return table.columns.find((column) => column.field === field);
}

interface RepeatedCell {
  header: string;
  text: string;
  /** No other column stands for its field. */
  isOnly: boolean;
  warn: (message: string) => void;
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

  /** For a field that several columns may stand for: the cells that say something. */
  each(field: Field): RepeatedCell[] {
    const columns = this.table.columns.filter((column) => column.field === field);
    return columns.flatMap(({ index, header }) => {
      const cell = this.source.cells[index] ?? '';
      if (isBlank(cell)) return [];
      const warn = (message: string): void => this.notes.warn(this, header, message);
      const text = this.read(cell, String, warn);
      return text ? [{ header, text, isOnly: columns.length === 1, warn }] : [];
    });
  }

  /** A bad value is an error. */
  strict<Value>(field: Field, read: (text: string) => Reading<Value>): Value | null {
    return this.read(this.text(field), read, (message) => this.error(field, message));
  }

  /** A bad value is left out, with a warning. Give `text` to read only a part of the cell. */
  lenient<Value>(
    field: Field,
    read: (text: string) => Reading<Value>,
    text = this.text(field),
  ): Value | null {
    return this.read(text, read, (message) =>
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
    text: string,
    read: (text: string) => Reading<Value>,
    report: (message: string) => void,
  ): Value | null {
    if (text === NO_RESULT) {
      report(t('This formula has no stored result. Open the file in Excel and save it again'));
      return null;
    }
    const value = text ? read(text) : null;
    if (!(value instanceof Fault)) return value;
    report(`${quoted(text)} ${value.cause}`);
    return null;
  }
}
