import { ChevronRight, TrendingDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { SOFT } from '../../../components/tones';
import { cx } from '../../../lib/cx';
import { EARLY_WARNING_PATH } from '../reports/paths';

export function EarlyWarningLink(): ReactElement {
  return (
    <Link
      to={EARLY_WARNING_PATH}
      className="card flex items-center gap-3 p-4 transition-colors hover:border-brand-200"
    >
      <span className={cx('grid size-11 shrink-0 place-items-center rounded-xl', SOFT.warn)}>
        <TrendingDown size={22} />
      </span>
      <span className="min-w-0 flex-1 leading-snug">
        <span className="block font-bold">{t('Early warning')}</span>
        <span className="block text-sm text-muted">
          {t('Pupils who are short of attendance, or heading there')}
        </span>
      </span>
      <ChevronRight size={20} className="text-muted" />
    </Link>
  );
}
