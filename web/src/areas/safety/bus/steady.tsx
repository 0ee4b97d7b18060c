import { type ReactElement, type ReactNode, useEffect, useState } from 'react';

/** Longer than the gap in a double tap, and shorter than it takes to find a name. */
export const SETTLE_MS = 600;

interface Props {
  /** Names what is shown. Each change starts the wait again. */
  shows?: string;
  className?: string;
  children: ReactNode;
}

/** Takes no touch just after it appears, when the touch was meant for what was there before. */
export function Steady({ shows = '', className, children }: Props): ReactElement {
  const [settled, setSettled] = useState<string>();
  if (settled !== undefined && settled !== shows) setSettled(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(shows), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [shows]);
  return (
    <div className={className} style={settled === shows ? undefined : { pointerEvents: 'none' }}>
      {children}
    </div>
  );
}
