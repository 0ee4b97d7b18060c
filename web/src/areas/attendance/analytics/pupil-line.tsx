import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';

interface Props {
  pupil: { name: string; className: string; canOpen: boolean };
  to: string;
  detail?: string;
  /** The figure, on the right. */
  children: ReactNode;
}

export function PupilLine({ pupil, to, detail, children }: Props): ReactElement {
  return (
    <div className="relative -my-1 flex min-h-11 items-center justify-between gap-3 leading-snug">
      <div className="min-w-0">
        {pupil.canOpen ? (
          <Link to={to} className="link after:absolute after:inset-0">
            {pupil.name}
          </Link>
        ) : (
          <p className="font-semibold">{pupil.name}</p>
        )}
        <p className="text-sm text-muted">
          {[pupil.className, detail].filter(Boolean).join(' · ')}
        </p>
      </div>
      <div className="shrink-0 font-bold">{children}</div>
    </div>
  );
}
