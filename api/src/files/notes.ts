import type { Question, RowNote } from '#contracts/problem';
import { t, translated } from '#domain/language';
import { Problem } from '../http/problem.js';

const MOST_NOTES = 200;

export interface Place {
  /** Null unless the file has several sheets. */
  sheet: string | null;
  row: number;
}

/** What an import has to say about a file. One error is enough for nothing to be saved. */
export class Notes {
  private readonly errors = new NoteList();
  private readonly cautions = new NoteList();
  private readonly columns = new Map<string, string | null>();

  private readonly questions: Question[] = [];

  constructor(private readonly answers: Record<string, string> = {}) {}

  /** The choice that the request's `answers` make. Until they make one, the question is an error. */
  ask(
    place: Place | null,
    column: string | null,
    asked: Omit<Question, 'row' | 'column'>,
  ): string | null {
    const chosen = asked.choices.find(({ value }) => value === this.answers[asked.key]);
    if (chosen) return chosen.value;
    const note = this.errors.add(place, column, asked.message);
    if (note) this.questions.push({ ...asked, ...note });
    return null;
  }

  /** A refusal names them all, since its cause is often a column taken for the wrong thing. */
  sawColumns(columns: { header: string; field: string | null }[]): void {
    for (const { header, field } of columns) this.columns.set(header, field);
  }

  error(place: Place | null, column: string | null, message: string): void {
    this.errors.add(place, column, message);
  }

  warn(place: Place | null, column: string | null, message: string): void {
    this.cautions.add(place, column, message);
  }

  get warnings(): RowNote[] {
    return this.cautions.toArray();
  }

  throwIfErrors(): void {
    const errors = this.errors.toArray();
    const [first] = errors;
    if (!first) return;
    const where = first.row === null ? '' : t('Row {{row}}: ', { row: first.row });
    const more =
      this.errors.count > 1 ? t(' (and {{count}} more)', { count: this.errors.count - 1 }) : '';
    throw new Problem(
      'invalid-file',
      t('Nothing was saved. {{reason}}', { reason: where + first.message + more }),
      {
        errors,
        columns: [...this.columns].map(([header, field]) => ({ header, field })),
        ...(this.questions.length > 0 && { questions: this.questions }),
      },
    );
  }
}

class NoteList {
  private readonly seen = new Set<string>();
  private readonly kept: RowNote[] = [];

  get count(): number {
    return this.seen.size;
  }

  /** Gives the note, unless it is a repeat or there are too many to list. */
  add(place: Place | null, column: string | null, message: string): RowNote | undefined {
    const note = {
      row: place?.row ?? null,
      column,
      message: place?.sheet
        ? t('Sheet "{{sheet}}": {{message}}', { sheet: place.sheet, message })
        : message,
    };
    // A row of a register is read once for each day, and an unknown pupil is still one error.
    const key = JSON.stringify(note);
    if (this.seen.has(key)) return undefined;
    this.seen.add(key);
    // Notes on the file as a whole are few, and matter most.
    if (place && this.kept.length >= MOST_NOTES) return undefined;
    this.kept.push(note);
    return note;
  }

  toArray(): RowNote[] {
    const notes = this.kept.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
    const unlisted = this.count - notes.length;
    if (unlisted === 0) return notes;
    return [
      ...notes,
      { row: null, column: null, message: t('{{unlisted}} more are not listed', { unlisted }) },
    ];
  }
}

/** For a file that cannot be read any further. */
export function unreadable(message: string, row: number | null = null): Problem {
  return new Problem('invalid-file', message, { errors: [{ row, column: null, message }] });
}

const EXCESSES = {
  bytes: t('is larger than 10 MB'),
  unpacked: t('unpacks to more than 100 MB'),
  rows: t('has more than 20,000 rows'),
  columns: t('has more than 500 columns'),
  marks: t('has more than 1,00,000 marks'),
  cells: t('has too many cells to read in the memory and time allowed'),
};

export function tooLarge(what: keyof typeof EXCESSES): Problem {
  const message = t('The file {{excess}}. Please split it.', {
    excess: translated(EXCESSES[what]),
  });
  return new Problem('too-large', message, { errors: [{ row: null, column: null, message }] });
}

/** How a message names another row. */
export function rowName({ sheet, row }: Place): string {
  return sheet ? t('row {{row}} of sheet "{{sheet}}"', { row, sheet }) : t('row {{row}}', { row });
}

export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40).toWellFormed()}…` : text}"`;
}
