import type { ReactElement } from 'react';
import { cx } from '../lib/cx';
import { SOFT } from './tones';

export function Avatar({ name }: { name: string }): ReactElement {
  const initials = name
    .split(' ')
    .slice(0, 2)
    .map((word) => /\p{L}/u.exec(word)?.[0] ?? '');
  return (
    <span
      aria-hidden
      className={cx(
        'grid size-11 shrink-0 place-items-center rounded-full text-lg font-bold uppercase',
        SOFT.brand,
      )}
    >
      {initials.join('')}
    </span>
  );
}
