import { dayIn, formatDay } from '#domain/days';
import { t } from '#domain/language';
import { type Notes, quoted } from '../notes.js';
import { type DateOrder, orderProvedBy, readDate } from '../values/dates.js';
import { Fault, type Reading } from '../values/reading.js';
import { Cells } from './cells.js';
import type { Table } from './find-tables.js';

export interface SchoolTime {
  today: string;
  timeZone: string;
}

export type DateReader = (text: string) => Reading<string>;

/** A time with its zone. Midnight is left out, since programs write plain dates that way. */
const INSTANT = /^\d{4}-\d\d-\d\d[T ](?!00:00)\d\d:\d\d[\d:.]* ?(Z|UTC|[+-]\d\d(:?\d\d)?)$/;
const DATE_CELL = /^(\d{4})-(\d\d)-(\d\d)$/;

/**
 * Settles for a whole column whether the day or the month comes first, and asks if it is in doubt.
 * `areClose` says that its dates usually lie close together, as those of a register do.
 */
export function dateReader<Field extends string>(
  tables: Table<Field>[],
  field: Field,
  { today, timeZone }: SchoolTime,
  notes: Notes,
  { areClose = false } = {},
): DateReader {
  const places = new Map<string, Cells<Field>>();
  for (const table of tables) {
    for (const cells of table.rows.map((row) => new Cells(table, row, notes))) {
      if (!places.has(cells.text(field))) places.set(cells.text(field), cells);
    }
  }
  const proved = provedOrder(places, field);
  const usual: DateReader = (text) => {
    const date = readDate(text, proved ?? 'day-first', today);
    const instant = INSTANT.test(text) ? Date.parse(text.replace(/(?<=\d)T/, ' ')) : NaN;
    return date instanceof Fault || !instant ? date : dayIn(new Date(instant), timeZone);
  };
  // An Excel that is set to month first stores a typed 10/08 as 8 October, and leaves 13/08 as text.
  const isDateCell = (text: string): boolean =>
    tables[0]?.sheet.name !== null && DATE_CELL.test(text);
  const swapped: DateReader = (text) => {
    if (isDateCell(text)) return usual(text.replace(DATE_CELL, '$1-$3-$2'));
    return proved || INSTANT.test(text) ? usual(text) : readDate(text, 'month-first', today);
  };

  const texts = [...places.keys()].filter((text) => !(usual(text) instanceof Fault));
  const [asRead = [], ifSwapped = []] = [usual, swapped].map((read) =>
    texts.map(read).filter((date) => typeof date === 'string'),
  );
  const at = asRead.findIndex((date, index) => date !== ifSwapped[index]);
  const [example, one, other] = [texts[at], asRead[at], ifSwapped[at]];
  if (!example || !one || !other || ifSwapped.length < asRead.length) return usual;
  if (!proved && !(areClose && spread(ifSwapped) < spread(asRead))) return usual;

  const cells = places.get(example);
  const answer = notes.ask(cells ?? null, cells?.header(field) ?? null, {
    key: `${field}Order`,
    message: isDateCell(example)
      ? t(
          'Excel seems to have swapped the day and the month of dates in this column, as it does when it is set to another order than they were typed in. Which day is meant here?',
        )
      : t(
          'The dates in this column may have the day or the month first. Which day is {{example}}?',
          {
            example: quoted(example),
          },
        ),
    choices: [
      { value: 'as-read', label: `${formatDay(one)} ${one.slice(0, 4)}` },
      { value: 'swapped', label: `${formatDay(other)} ${other.slice(0, 4)}` },
    ],
  });
  // Errors that follow from the wrong order would only mislead.
  if (!answer) notes.throwIfErrors();
  return answer === 'swapped' ? swapped : usual;
}

/** Month first only if some date can be nothing else, and no date can only be day first. */
function provedOrder<Field extends string>(
  places: Map<string, Cells<Field>>,
  field: Field,
): DateOrder | null {
  const proofs = Map.groupBy(places.keys(), orderProvedBy);
  if (proofs.has('day-first')) return 'day-first';
  const proof = proofs.get('month-first')?.[0];
  if (!proof) return null;
  const message = t('{{proof}} has the month first, so the whole column was read that way', {
    proof: quoted(proof),
  });
  places.get(proof)?.warn(field, message);
  return 'month-first';
}

function spread(dates: string[]): number {
  const sorted = dates.toSorted();
  return Date.parse(sorted.at(-1) ?? '') - Date.parse(sorted[0] ?? '');
}
