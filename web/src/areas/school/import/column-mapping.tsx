import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { OneOf } from '../../../components/choices';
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
          <OneOf
            key={header}
            label={header}
            className={field ? undefined : 'bg-paper text-muted'}
            choices={[
              { value: '', label: t('Leave out') },
              ...Object.entries(fields).map(([value, label]) => ({ value, label })),
            ]}
            value={field ?? ''}
            onChange={(chosen) => onMap(header, chosen || null)}
          />
        ))}
      </div>
    </Fold>
  );
}
