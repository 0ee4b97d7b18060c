import type { ReactElement } from 'react';
import type { Jobs } from '#contracts/operations/jobs';
import { t, tAs } from '#domain/language';
import { formatDuration, useNow } from '../../../lib/time';

const COLUMNS = [t('Queue'), tAs('job', 'Due'), t('Longest wait'), tAs('job', 'Later')];

/** Queues go by the names that the logs give them. */
export function QueueTable({ queues }: Pick<Jobs, 'queues'>): ReactElement {
  const now = useNow();
  return (
    <table aria-label={t('Queues')} className="w-full text-right text-sm tabular-nums">
      <thead className="text-muted">
        <tr>
          {COLUMNS.map((column) => (
            <th key={column} scope="col" className="pb-1 pl-2 first:pl-0 first:text-left">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {queues.map(({ name, due, failing, later, oldestDueAt }) => (
          <tr key={name} className="border-t border-line">
            <th scope="row" lang="en" className="py-2 text-left font-semibold">
              {name}
            </th>
            <td className="pl-2">
              {due}
              {failing > 0 && (
                <span className="block font-semibold text-danger-700">
                  {t('{{count}} failing', { count: failing })}
                </span>
              )}
            </td>
            <td className="pl-2">
              {oldestDueAt ? formatDuration(now - Date.parse(oldestDueAt)) : '–'}
            </td>
            <td className="pl-2">{later}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
