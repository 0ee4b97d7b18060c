import { Compass, RefreshCw, TriangleAlert, WifiOff } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../components/button';
import { Logo } from '../components/logo';
import { Outcome } from '../components/outcome';
import { checkForRelease, outdatedStore } from './release';
import { restoreSession } from '../lib/session';

export function Splash(): ReactElement {
  return (
    <div
      role="status"
      aria-label={t('Loading')}
      className="grid min-h-[80dvh] animate-pulse place-items-center text-brand-900"
    >
      <Logo />
    </div>
  );
}

export function NotFoundPage(): ReactElement {
  return (
    <Outcome icon={Compass} tone="brand" title={t('Oops! Page not found')}>
      <p>{t('The address may be mistyped, or the page may have moved.')}</p>
      <ButtonLink to="/">{t('Return to Home')}</ButtonLink>
    </Outcome>
  );
}

export function CrashPage(): ReactElement {
  // The screen may belong to a release that the server no longer has.
  useEffect(() => {
    checkForRelease();
    return outdatedStore.subscribe(() => window.location.reload());
  }, []);
  return (
    <Outcome icon={TriangleAlert} tone="warn" title={t('This page could not be opened')}>
      <p>
        {t(
          'Your connection may have dropped, or Haazir may have been updated. What you saved is safe.',
        )}
      </p>
      <Button icon={RefreshCw} onClick={() => window.location.reload()}>
        {t('Reload')}
      </Button>
    </Outcome>
  );
}

export function UnreachablePage(): ReactElement {
  useEffect(() => {
    const timer = setInterval(() => void restoreSession(), 5_000);
    return () => clearInterval(timer);
  }, []);
  return (
    <Outcome icon={WifiOff} tone="warn" title={t('Haazir cannot be reached')}>
      <p>{t('Check your connection. This page will carry on by itself when it is back.')}</p>
      <Button icon={RefreshCw} onClick={() => void restoreSession()}>
        {t('Try again')}
      </Button>
    </Outcome>
  );
}
