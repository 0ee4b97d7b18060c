import { type ComponentProps, type ReactElement, useEffect, useState } from 'react';
import { Button } from './button';

/** Longer than the gap in a double tap, and shorter than it takes to read a label. */
const SETTLE_MS = 600;

/** A button that takes no tap just after it appears, when the tap was meant for what was there before. */
export function SteadyButton({ onClick, ...rest }: ComponentProps<typeof Button>): ReactElement {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Button
      {...rest}
      aria-disabled={!settled || undefined}
      onClick={settled ? onClick : undefined}
    />
  );
}
