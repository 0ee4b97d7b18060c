import { type ReactElement, Suspense, useEffect } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { t } from '#domain/language';
import { DemoBanner } from '../areas/operations/demo/demo-banner';
import { LeftBehind } from '../areas/attendance/offline/left-behind';
import { needsOtherLanguage } from '../lib/language';
import { useSession } from '../lib/session';
import { outdatedStore } from './release';
import { CrashBoundary } from './crash-boundary';
import { Splash } from './fallbacks';
import { useHeadingFocus } from './use-heading-focus';

export function Root(): ReactElement {
  const { pathname } = useLocation();
  const { user } = useSession();
  useEffect(() => {
    // Between two screens nothing is half typed, so a new release can come in.
    if (outdatedStore.get()) window.location.reload();
    window.scrollTo(0, 0);
  }, [pathname]);
  useHeadingFocus(pathname);
  // A page keeps one language, and a screen must not be half in Tamil and half in English.
  const isMisworded = needsOtherLanguage(user ? user.userType !== 'parent' : undefined);
  useEffect(() => {
    if (isMisworded) window.location.reload();
  }, [isMisworded]);
  if (isMisworded) return <Splash />;
  return (
    <div className="flex min-h-dvh flex-col">
      <a
        href="#main"
        className="fixed top-2 left-2 z-50 rounded-xl bg-white p-3 font-semibold not-focus:sr-only"
      >
        {t('Skip to content')}
      </a>
      <DemoBanner />
      <LeftBehind />
      <CrashBoundary>
        <Suspense fallback={<Splash />}>
          <Outlet />
        </Suspense>
      </CrashBoundary>
    </div>
  );
}
