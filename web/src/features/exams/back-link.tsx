import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { MARKS_PATH } from './paths';

export function BackLink({
  to = MARKS_PATH,
  label = t('Back to the exams'),
}: {
  to?: string;
  label?: string;
}): ReactElement {
  return (
    <Link to={to} className="link -mt-3 inline-flex min-h-11 items-center gap-1.5">
      <ArrowLeft size={16} /> {label}
    </Link>
  );
}
