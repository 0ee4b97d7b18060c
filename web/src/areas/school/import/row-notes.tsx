import type { ReactElement } from 'react';
import type { RowNote } from '#contracts/problem';
import { t } from '#domain/language';
import { SOFT } from '../../../components/tones';
import { cx } from '../../../lib/cx';

interface Props {
  tone: 'danger' | 'warn';
  title: string;
  notes: RowNote[];
}

export function RowNotes({ tone, title, notes }: Props): ReactElement | null {
  if (notes.length === 0) return null;
  return (
    <div className="overflow-hidden rounded-xl border border-line">
      <h3 className={cx('px-3 py-2 font-bold', SOFT[tone])}>{title}</h3>
      <ul
        aria-label={title}
        tabIndex={0}
        className="max-h-64 divide-y divide-line overflow-y-auto -outline-offset-2"
      >
        {notes.map(({ row, column, message }, index) => (
          <li key={index} className="gap-3 px-3 py-2 leading-snug sm:flex">
            <span className="block shrink-0 font-semibold sm:w-52">
              {[row !== null && t('Row {{row}}', { row }), column].filter(Boolean).join(', ') ||
                t('The file')}
            </span>{' '}
            <span className="block min-w-0 first-letter:uppercase">{message}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
