import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ROSTER_PATH } from './paths';

export function BackToRoster(): ReactElement {
  return (
    <Link to={ROSTER_PATH} className="link -mt-3 inline-flex min-h-11 items-center gap-1.5">
      <ArrowLeft size={16} /> Back to the roster
    </Link>
  );
}
