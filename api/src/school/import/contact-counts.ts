import { t } from '#domain/language';
import { MOST_CONTACTS as most } from '#domain/school/contacts';
import type { Plan } from './plan.js';

/** Counts the contacts that a pupil already has with those that the file adds. */
export function checkContactCounts({ entries, newTies }: Plan): void {
  const gaining = new Set(newTies.map(({ studentId }) => studentId));
  for (const { row, pupil } of entries) {
    const count = pupil.ties.filter(({ removed }) => !removed).length;
    if (count <= most || !gaining.has(pupil.id)) continue;
    row.cells.error(
      null,
      t(
        "{{name}} would have {{count}} contacts, and a pupil can have at most {{most}}. Please remove some from the file or from the pupil's page.",
        { name: pupil.name, count, most },
      ),
    );
  }
}
