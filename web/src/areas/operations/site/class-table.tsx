import type { ReactElement } from 'react';
import type { PublicSchool } from '#contracts/accounts/accounts';
import { t } from '#domain/language';

const CELL =
  'px-1.5 py-2.5 first:pl-3 first:text-left last:pr-3 sm:px-5 sm:first:pl-5 sm:last:pr-5';

export function ClassTable({ classes }: Pick<PublicSchool, 'classes'>): ReactElement {
  return (
    <div className="card overflow-hidden">
      <table aria-label={t('Classes')} className="w-full text-right tabular-nums max-sm:text-sm">
        <thead className="border-b border-line bg-paper text-xs leading-tight text-muted sm:text-sm">
          <tr>
            {[t('Class Name'), t('Registered Students'), t('Total Capacity'), t('Utilisation')].map(
              (name) => (
                <th key={name} scope="col" className={`${CELL} font-semibold`}>
                  {name}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody className="divide-y divide-line">
          {classes.map(({ name, registered, capacity }) => (
            <tr key={name}>
              <th scope="row" className={`${CELL} font-semibold wrap-anywhere`}>
                {name}
              </th>
              <td className={CELL}>{registered}</td>
              <td className={CELL}>
                {capacity ?? <span className="text-muted">{t('Not set')}</span>}
              </td>
              <td className={CELL}>
                {capacity ? <Utilisation percent={(registered * 100) / capacity} /> : '–'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Utilisation({ percent }: { percent: number }): ReactElement {
  return (
    <span className="flex items-center justify-end gap-2">
      <span aria-hidden className="h-2 w-28 overflow-hidden rounded-full bg-wash max-sm:hidden">
        <span className="block h-full bg-brand-700" style={{ width: `${percent}%` }} />
      </span>
      <span className="min-w-10 font-semibold">{Math.round(percent)}%</span>
    </span>
  );
}
