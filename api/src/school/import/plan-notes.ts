import { t, translated } from '#domain/language';

import { tidyCell } from '../../files/table/tidy-cell.js';
import type { Entry, Plan } from './plan.js';
import { NOTE_FIELDS, type NotePart } from './read-notes.js';

const MOST_LENGTH = 1000;
const LABELS = { medicalNote: t('Medical note'), custodyNote: t('Custody note') } as const;

export function planNotes(plan: Plan): void {
  for (const entry of plan.entries) for (const field of NOTE_FIELDS) planNote(plan, entry, field);
}

function planNote(plan: Plan, entry: Entry, field: keyof typeof LABELS): void {
  const { row, pupil } = entry;
  const from = pupil[field];
  if (row[field].length === 0) return;
  const whole = joinRepeats(row[field]).reduce(withPart, from ?? '');
  if (whole.length > MOST_LENGTH) {
    const why = t('The note is longer than {{most}} characters, so its end was left out', {
      most: MOST_LENGTH,
    });
    row.cells.warn(field, why);
  }
  const to = whole.slice(0, MOST_LENGTH).toWellFormed();
  if (to === from) return;
  plan.notes.set(entry, { ...plan.notes.get(entry), [field]: to });
  if (!entry.isNew) entry.changes.push({ what: translated(LABELS[field]), from, to });
}

/** A file with a row for each parent has each column once for each of them. */
function joinRepeats(parts: NotePart[]): NotePart[] {
  return [...Map.groupBy(parts, ({ label }) => label)].map(([label, own]) => ({
    label,
    text: [...new Set(own.map(({ text }) => text))].join('; '),
  }));
}

/** A column has a line of its own, which its next value replaces. Every other line stays. */
function withPart(note: string, { label, text }: NotePart): string {
  if (!label) return plain(note) === plain(text) ? note : text;
  const line = `${label}: ${text}`;
  const lines = note ? note.split('\n') : [];
  if (lines.some((each) => plain(each) === plain(line))) return note;
  const own = lines.findIndex((each) => plain(each).startsWith(plain(`${label}:`)));
  return (own < 0 ? [...lines, line] : lines.with(own, line)).join('\n');
}

function plain(text: string): string {
  return tidyCell(text).toLowerCase();
}
