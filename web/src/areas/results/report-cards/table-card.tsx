import { type ReactElement, type ReactNode, useId } from 'react';

interface Props {
  title: string;
  lead: string;
  aside?: ReactNode;
  children: ReactNode;
}

/** A named card whose table runs to its edges, which a `Section`'s padding would not allow. */
export function TableCard({ title, lead, aside, children }: Props): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="card min-w-0 overflow-hidden">
      <div className="flex items-center justify-between gap-3 p-3 md:px-5 md:py-4">
        <div className="min-w-0">
          <h2 id={id} className="text-lg leading-tight font-bold">
            {title}
          </h2>
          <p className="text-sm text-muted">{lead}</p>
        </div>
        {aside}
      </div>
      {children}
    </section>
  );
}
