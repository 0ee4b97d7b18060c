import { type ReactElement, type ReactNode, useId } from 'react';
import { cx } from '../../../lib/cx';

interface Props {
  title: string;
  lead?: string;
  white?: boolean;
  /** Puts the heading beside the content where there is room. */
  split?: boolean;
  children: ReactNode;
}

/** One full-width section of the landing page. */
export function Band({ title, lead, white, split, children }: Props): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className={cx(white && 'border-y border-line bg-white')}>
      <div
        className={cx(
          'mx-auto grid max-w-6xl grid-cols-1 gap-x-16 gap-y-7 px-5 py-12 md:py-16',
          split && 'lg:grid-cols-[2fr_3fr]',
        )}
      >
        <div>
          <h2 id={id} className="text-3xl leading-tight font-bold tracking-tight md:text-4xl">
            {title}
          </h2>
          {lead && <p className="mt-2 max-w-2xl text-lg leading-snug text-muted">{lead}</p>}
        </div>
        <div className="min-w-0">{children}</div>
      </div>
    </section>
  );
}
