import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { cx } from '../../../../lib/cx';

export function UnreadCount({
  count,
  className,
}: {
  count: number;
  className?: string;
}): ReactElement | null {
  if (count === 0) return null;
  return (
    <span
      className={cx(
        'grid h-5 min-w-5 place-items-center rounded-full bg-marigold px-1.5 text-xs leading-none font-bold text-ink',
        className,
      )}
    >
      <span aria-hidden>{count}</span>
      <span className="sr-only">{t('{{number}} unread', { number: count })}</span>
    </span>
  );
}
