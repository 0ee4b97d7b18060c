import { lazy, type ReactElement, Suspense, useEffect } from 'react';
import { t } from '#domain/language';
import { Notice } from '../notice';
import { frameOf, type ScannerProps } from './props';

/** On a phone that has no signal, and has not kept the decoder. */
function NoDecoder({ instead }: ScannerProps): ReactElement {
  return (
    <Notice tone="warn" title={t('The camera cannot be used')}>
      {instead}
    </Notice>
  );
}

const Camera = lazy(() => import('./camera').catch(() => ({ default: NoDecoder })));

/** Reads one QR code after another, with no signal too. The camera is on while this is shown. */
export function Scanner(props: ScannerProps): ReactElement {
  return (
    <Suspense fallback={<div className={`${frameOf(props)} animate-pulse`} />}>
      <Camera {...props} />
    </Suspense>
  );
}

/** Fetches the decoder while there is a signal. The service worker then keeps it, through releases too. */
export function useKeptScanner(isNeeded: boolean): void {
  useEffect(() => {
    if (isNeeded) import('./camera').catch(() => undefined);
  }, [isNeeded]);
}
