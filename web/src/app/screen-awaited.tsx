import { RefreshCw, WifiOff } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { t } from '#domain/language';
import { Button } from '../components/button';
import { EmptyState } from '../components/empty-state';
import { checkForRelease, outdatedStore } from './release';
import { signalStore } from '../lib/signal';
import { readStored, writeStored } from '../lib/stored';

const TRY_MS = 5_000;
/** If a reload did not bring the screen, the next waits this long. */
const PAUSE_MS = 30_000;
const RELOADED_KEY = 'reloaded_at';

const reload = (): void => window.location.reload();

async function reloadIfReachable(hasLeft: AbortSignal): Promise<void> {
  if (Math.abs(Date.now() - Number(readStored(RELOADED_KEY))) < PAUSE_MS) return;
  const answer = await fetch('/api/health/live', { signal: AbortSignal.timeout(TRY_MS) });
  if (!answer.ok || hasLeft.aborted) return;
  writeStored(RELOADED_KEY, Date.now());
  reload();
}

/**
 * Stands in for a screen whose code could not be fetched, until the server answers. It then loads
 * the page again, since a browser remembers a failed import for as long as the page lives.
 */
export function ScreenAwaited(): ReactElement {
  useEffect(() => {
    const leaving = new AbortController();
    const tryNow = (): void => void reloadIfReachable(leaving.signal).catch(() => undefined);
    tryNow();
    const timer = setInterval(tryNow, TRY_MS);
    const stops = [signalStore.subscribe(tryNow), outdatedStore.subscribe(reload)];
    // The screen may also belong to a release that the server has replaced.
    checkForRelease();
    return () => {
      leaving.abort();
      clearInterval(timer);
      stops.forEach((stop) => stop());
    };
  }, []);
  return (
    <div className="mx-auto flex w-full max-w-md flex-col gap-4 py-6">
      <EmptyState icon={WifiOff} tone="warn" title={t('This page needs a signal')}>
        {t('Check your connection. This page will carry on by itself when it is back.')}
      </EmptyState>
      <Button variant="secondary" icon={RefreshCw} className="self-center" onClick={reload}>
        {t('Reload')}
      </Button>
    </div>
  );
}
