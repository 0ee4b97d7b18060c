import { type ReactElement, useEffect, useState } from 'react';
import { toast, Toaster } from 'sonner';
import { t } from '#domain/language';
import { useDemo } from '../lib/site';
import { MissingToast } from '../areas/safety/live/missing-toast';
import { outdatedStore } from './release';

function offerRelease(): void {
  toast.info(t('Haazir has been updated'), {
    duration: 15_000,
    action: { label: t('Reload'), onClick: () => window.location.reload() },
  });
}

export function Toasts(): ReactElement {
  useEffect(() => outdatedStore.subscribe(offerRelease), []);
  // Below the header, and below the demo's banner if that stands over it.
  const top = useDemo() ? '7.25rem' : '4.5rem';
  const [missingHeight, setMissingHeight] = useState(0);
  const offset = { top: `calc(${top} + ${missingHeight}px)` };
  return (
    <>
      <Toaster
        position="top-center"
        offset={offset}
        mobileOffset={offset}
        richColors
        closeButton
        duration={4_000}
        visibleToasts={3}
        containerAriaLabel={t('Notifications')}
        toastOptions={{ closeButtonAriaLabel: t('Close toast') }}
      />
      <MissingToast top={top} onHeight={setMissingHeight} />
    </>
  );
}
