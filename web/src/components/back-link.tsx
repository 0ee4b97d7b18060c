import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function BackLink({ to, label }: { to: string; label: string }): ReactElement {
  return (
    <Link to={to} className="link -mt-3 inline-flex min-h-11 items-center gap-1.5">
      <ArrowLeft size={16} /> {label}
    </Link>
  );
}
