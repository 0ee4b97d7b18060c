import { Check, Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { Badge } from '../../../components/badge';
import { SOFT } from '../../../components/tones';
import { cx } from '../../../lib/cx';

interface Props {
  issue: Pick<IssueView, 'parentResolved' | 'schoolResolved'>;
  side: Side;
  disabled: boolean;
  onChange: (resolved: boolean) => void;
}

/** The caller's flag, to set, above the other side's, to read. */
export function Resolution({ issue, side, disabled, onChange }: Props): ReactElement {
  const [mine, theirs] =
    side === 'parent'
      ? [issue.parentResolved, issue.schoolResolved]
      : [issue.schoolResolved, issue.parentResolved];
  return (
    <div className="flex flex-col gap-2">
      <div role="group" aria-label={t('Your side')} className="flex flex-wrap items-center gap-y-1">
        <span className="flex-auto text-muted">{t('Your side')}</span>
        <div className="flex">
          {[false, true].map((resolved) => (
            <button
              key={String(resolved)}
              type="button"
              aria-pressed={resolved === mine}
              disabled={disabled}
              onClick={() => resolved !== mine && onChange(resolved)}
              className={cx(
                'flex min-h-11 items-center gap-1 border px-2.5 font-semibold',
                resolved ? 'rounded-r-xl' : 'rounded-l-xl',
                resolved === mine
                  ? SOFT[resolved ? 'good' : 'warn']
                  : 'border-brand-200 text-brand-700 hover:bg-brand-50',
              )}
            >
              {resolved === mine && (resolved ? <Check size={14} /> : <Hourglass size={14} />)}
              {resolved ? t('Resolved') : t('Unresolved')}
            </button>
          ))}
        </div>
      </div>
      <p className="flex items-center justify-between">
        <span className="text-muted">
          {side === 'parent' ? t("School's side") : t("Parent's side")}
        </span>{' '}
        <Badge tone={theirs ? 'good' : 'warn'} icon={theirs ? Check : Hourglass}>
          {theirs ? t('Resolved') : t('Unresolved')}
        </Badge>
      </p>
    </div>
  );
}
