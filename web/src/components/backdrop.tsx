import type { ComponentProps, ReactElement } from 'react';
import { cx } from '../lib/cx';

/**
 * Dims the page behind a dialog, and holds it still through a rule in styles.css. Radix's own
 * overlay does that with a library, which every first load would carry.
 */
export function Backdrop({ className, ...rest }: ComponentProps<'div'>): ReactElement {
  return (
    <div
      data-backdrop
      className={cx('pointer-events-auto fixed inset-0 z-40 bg-ink/50', className)}
      {...rest}
    />
  );
}
