import { lazy, type ReactElement, Suspense } from 'react';
import { frameOf, type ScannerProps } from './props';

const Camera = lazy(() => import('./camera'));

/** Reads one QR code after another, with no signal too. The camera is on while this is shown. */
export function Scanner(props: ScannerProps): ReactElement {
  return (
    <Suspense fallback={<div className={`${frameOf(props)} animate-pulse`} />}>
      <Camera {...props} />
    </Suspense>
  );
}
