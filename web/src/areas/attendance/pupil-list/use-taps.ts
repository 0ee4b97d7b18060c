import { useState } from 'react';
import { readTaps, type Taps, writeTaps } from '../offline/taps';

/**
 * Unsaved taps, by pupil. They are kept apart from the rows, which refetch, and outlive the screen
 * and a reload. `key` must not change while the caller is mounted.
 */
export function useTaps<Tap>(key: string): [Taps<Tap>, (taps: Taps<Tap>) => void] {
  const [taps, setTaps] = useState(() => readTaps(key) as Taps<Tap>);
  function keep(next: Taps<Tap>): void {
    writeTaps(key, next);
    setTaps(next);
  }
  return [taps, keep];
}
