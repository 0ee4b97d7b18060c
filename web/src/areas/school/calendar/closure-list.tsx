import { type ReactElement, useState } from 'react';
import type { ClosureView } from '#contracts/school/settings';
import { isWithin } from '#domain/school/calendar';
import { plural, t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { Button } from '../../../components/button';
import { listed } from '../../../lib/words';
import { classNames } from '../settings/class-names';
import { useManagesSchool } from '../settings/queries';
import type { SchoolAndClasses } from '../settings/with-school';
import { ReachDialog } from './reach-dialog';
import { ReopenDialog } from './reopen-dialog';
import { describeSpan } from './wording';

export function ClosureList({
  school: { today },
  classes,
  closures,
}: SchoolAndClasses & { closures: ClosureView[] }): ReactElement {
  const manages = useManagesSchool();
  const [reopening, setReopening] = useState<ClosureView | null>(null);
  const [following, setFollowing] = useState<ClosureView | null>(null);
  const coming = closures.filter(({ to }) => to >= today);
  const past = closures.filter(({ to }) => to < today).reverse();

  function whom({ classIds }: ClosureView): string {
    if (!classIds) return t('Whole school');
    const names = classNames(classes, classIds);
    const unseen = classIds.length - names.length;
    return listed(
      unseen > 0
        ? [...names, plural('{{count}} other class', '{{count}} other classes', unseen)]
        : names,
    );
  }

  const line = (closure: ClosureView): ReactElement => (
    <li key={closure.id} className="flex items-center gap-2 py-2.5">
      <div className="min-w-0 flex-1 leading-snug">
        <p className="font-semibold">
          {closure.name} {isWithin(today, closure) && <Badge tone="info">{t('Today')}</Badge>}
        </p>
        <p className="text-sm text-muted">
          {describeSpan(closure)}
          {closure.to.slice(0, 4) !== today.slice(0, 4) && ` ${closure.to.slice(0, 4)}`} ·{' '}
          {whom(closure)}
        </p>
        {manages && closure.hasReach && closure.to >= today && (
          <button
            type="button"
            className="link -mb-2 min-h-11 text-sm"
            aria-label={t('Who was told of {{name}}', { name: closure.name })}
            onClick={() => setFollowing(closure)}
          >
            {t('Who was told')}
          </button>
        )}
      </div>
      {manages && (
        <Button
          variant="quiet"
          className="-mr-3"
          aria-label={
            closure.from < closure.to
              ? t('Change {{name}}', { name: closure.name })
              : t('Cancel {{name}}', { name: closure.name })
          }
          onClick={() => setReopening(closure)}
        >
          {closure.from < closure.to ? t('Change') : t('Cancel')}
        </Button>
      )}
    </li>
  );

  return (
    <div>
      {coming.length > 0 ? (
        <ul className="divide-y divide-line">{coming.map(line)}</ul>
      ) : (
        <p className="text-muted">
          {t('None are coming up.')}{' '}
          {manages && t("Add the year's holidays now, and no register is chased on them.")}
        </p>
      )}
      {past.length > 0 && (
        <details className="mt-2 border-t border-line">
          <summary className="py-2.5 font-semibold text-brand-700">
            {t('Earlier ({{count}})', { count: past.length })}
          </summary>
          <ul className="divide-y divide-line">{past.map(line)}</ul>
        </details>
      )}
      {following && <ReachDialog closure={following} onClose={() => setFollowing(null)} />}
      {reopening && (
        <ReopenDialog closure={reopening} today={today} onClose={() => setReopening(null)} />
      )}
    </div>
  );
}
