import { t } from '#domain/language';
import { type Notes, quoted } from '../notes.js';
import type { Table } from './find-tables.js';

/** Of two columns for one field the second is left out, unless a wrong choice would do harm. */
export function checkColumns<Field extends string>(
  { columns, sheetLabel, headerRow }: Table<Field>,
  essential: readonly Field[],
  notes: Notes,
): void {
  const place = { sheet: sheetLabel, row: headerRow };
  for (const [field, [first, ...others]] of Map.groupBy(columns, (column) => column.field)) {
    if (!field || !first) continue;
    for (const other of others) {
      const message = t('This column means the same as {{header}}', {
        header: quoted(first.header),
      });
      if (essential.includes(field) || other.mapped) {
        notes.error(
          place,
          other.header,
          t('{{message}}. Please remove or map one of them.', { message }),
        );
      } else {
        notes.warn(place, other.header, t('{{message}}, and was left out', { message }));
        other.field = null;
      }
    }
  }
}
