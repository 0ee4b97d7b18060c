import { ChevronDown } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { SOFT } from '../../../components/tones';
import { cx } from '../../../lib/cx';

interface Props {
  title: string;
  warn?: boolean;
  /** Opens it. It then stays open until the reader shuts it. */
  open?: boolean;
  children: ReactNode;
}

export function Fold({ title, warn, open = false, children }: Props): ReactElement {
  const [toggled, setToggled] = useState<boolean | null>(null);
  if (open && toggled === null) setToggled(true);
  return (
    <section className="overflow-hidden rounded-xl border border-line">
      <h3>
        <button
          type="button"
          aria-expanded={toggled === true}
          className={cx(
            'flex min-h-11 w-full items-center justify-between gap-2 px-3 py-2 text-left leading-tight font-bold -outline-offset-2',
            warn ? SOFT.warn : 'hover:bg-paper',
          )}
          onClick={() => setToggled(!toggled)}
        >
          {title}
          <ChevronDown size={18} className={toggled ? 'rotate-180' : undefined} />
        </button>
      </h3>
      {toggled && <div className="border-t border-line">{children}</div>}
    </section>
  );
}
