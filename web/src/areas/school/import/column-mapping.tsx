import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Field } from '../../../components/field';
import { Fold } from './fold';
import type { FileColumn } from './use-import';

interface Props {
  columns: FileColumn[];
  /** What a column can stand for, and its name for a person. */
  fields: Record<string, string>;
  open: boolean;
  onMap: (header: string, field: string | null) => void;
}

export function ColumnMapping({ columns, fields, open, onMap }: Props): ReactElement {
  const used = columns.filter(({ field }) => field).length;
  return (
    <Fold
      title={t('Columns: {{used}} of {{count}} used', { used, count: columns.length })}
      open={open}
    >
      <p className="px-3 pt-2 text-sm leading-snug text-muted">
        {t('Say what each column of your file holds. One that is left out is never stored.')}
      </p>
      <div
        role="group"
        aria-label={t('Columns')}
        className="grid grid-cols-1 items-end gap-3 p-3 sm:grid-cols-2 xl:grid-cols-4"
      >
        {columns.map(({ header, field }) => (
          <Field key={header} label={header}>
            {(control) => (
              <select
                className={field ? 'control' : 'control bg-paper text-muted'}
                value={field ?? ''}
                onChange={({ target }) => onMap(header, target.value || null)}
                {...control}
              >
                <option value="">{t('Leave out')}</option>
                {Object.entries(fields).map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </select>
            )}
          </Field>
        ))}
      </div>
    </Fold>
  );
}
