import { Compass, RefreshCw, TriangleAlert, WifiOff } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { Button, ButtonLink } from '../components/button';
import { Logo } from '../components/logo';
import { Outcome } from '../components/outcome';
import { restoreSession } from '../lib/session';

export function Splash(): ReactElement {
  return (
    <div
      role="status"
      aria-label="Loading"
      className="grid min-h-[80dvh] animate-pulse place-items-center text-brand-900"
    >
      <Logo />
    </div>
  );
}

export function NotFoundPage(): ReactElement {
  return (
    <Outcome icon={Compass} tone="brand" title="Oops! Page not found">
      <p>The address may be mistyped, or the page may have moved.</p>
      <ButtonLink to="/">Return to Home</ButtonLink>
    </Outcome>
  );
}

export function CrashPage(): ReactElement {
  return (
    <Outcome icon={TriangleAlert} tone="warn" title="This page could not be opened">
      <p>
        Your connection may have dropped, or Haazir may have been updated. What you saved is safe.
      </p>
      <Button icon={RefreshCw} onClick={() => window.location.reload()}>
        Reload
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
    <Outcome icon={WifiOff} tone="warn" title="Haazir cannot be reached">
      <p>Check your connection. This page will carry on by itself when it is back.</p>
      <Button icon={RefreshCw} onClick={() => void restoreSession()}>
        Try again
      </Button>
    </Outcome>
  );
}
