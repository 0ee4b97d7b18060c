import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { ROSTER_PATH } from './paths';

export function BackToRoster(): ReactElement {
  return (
    <Link to={ROSTER_PATH} className="link -mt-3 inline-flex min-h-11 items-center gap-1.5">
      <ArrowLeft size={16} /> {t('Back to the roster')}
    </Link>
  );
}
