import { useEffect, useEffectEvent } from 'react';
import { closeOnBack } from '../lib/back-button';

/** While `open`, the phone's Back calls `onClose` and the screen stays. */
export function useBackToClose(open: boolean, onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => (open ? closeOnBack(() => close()) : undefined), [open]);
}
