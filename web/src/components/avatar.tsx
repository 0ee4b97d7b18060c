import type { ReactElement } from 'react';
import { cx } from '../lib/cx';
import { SOFT } from './tones';

export function initialsOf(name: string): string {
  const words = name.split(' ').slice(0, 2);
  return words.map((word) => /\p{L}/u.exec(word)?.[0] ?? '').join('');
}

export function Avatar({ name }: { name: string }): ReactElement {
  return (
    <span
      aria-hidden
      className={cx(
        'grid size-11 shrink-0 place-items-center rounded-full text-lg font-bold uppercase',
        SOFT.brand,
      )}
    >
      {initialsOf(name)}
    </span>
  );
}
