import type { ReactElement } from 'react';
import { locale } from '#domain/language';

/** Three counts side by side, under their labels. */
export function Figures({ counts }: { counts: Record<string, number> }): ReactElement {
  return (
    <dl className="grid grid-cols-3 gap-2 text-center">
      {Object.entries(counts).map(([label, count]) => (
        <div key={label} className="rounded-xl bg-paper px-1 py-2.5">
          <dt className="text-sm text-muted">{label}</dt>
          <dd className="text-2xl leading-tight font-bold">{count.toLocaleString(locale())}</dd>
        </div>
      ))}
    </dl>
  );
}
