import * as Drawer from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { type ComponentType, lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { isMissing } from '#domain/safety/issue';
import { t } from '#domain/language';
import { keepsRecords } from '#domain/roles';
import { isAlarming } from '#domain/safety/alarm';
import { isGuardOrAttendant } from '#domain/roles';
import { Backdrop } from '../../components/backdrop';
import { IconButton } from '../../components/button';
import { Skeleton } from '../../components/loaded';
import { useBackToClose } from '../../components/use-back-to-close';
import { FirstAsk } from '../../areas/messages/choices/first-ask';
import { PushLapsed } from '../../areas/messages/choices/push-lapsed';
import { useOpenIssues } from '../../areas/safety/issues/queries';
import { useIssueToasts } from '../../areas/safety/live/use-issue-toasts';
import { useLiveUpdates } from '../../areas/safety/live/use-live-updates';
import { DelayNotice } from '../../areas/safety/monitoring/delay-notice';
import { installApp } from '../release';
import { useSignOut } from './use-sign-out';
import { EmailChangeBanner } from '../../areas/accounts/own-account/email-change-banner';
import {
  ALERT_SETTINGS_PATH,
  BUS_PATH,
  MUSTER_PATH,
  REGISTER_PATH,
  reportMissingPath,
  ROLL_PATH,
  TRIPS_PATH,
} from '../../lib/paths';
import { type User, useSession } from '../../lib/session';
import { CrashBoundary } from '../crash-boundary';
import { fetched } from '../screen';
import { Header } from './header';
import { Sidebar } from './sidebar';
import { useLanguageNotice } from './use-language-notice';
import { TabBar } from './tab-bar';

const StaffDevice = lazy(() =>
  fetched(() => import('../../areas/attendance/offline/staff-device')),
);

const RoleBar = lazy(() => fetched(() => import('./role-bar')));

const MusterCall = lazy(() => fetched(() => import('../../areas/safety/muster/muster-call')));

// No screen may fail for want of this.
const OwnTrips = lazy<ComponentType<{ user: User }>>(() =>
  import('../../areas/safety/trips/own-trips').catch(() => ({ default: () => null })),
);

const NEVER_ASKS_ON = [
  TRIPS_PATH,
  MUSTER_PATH,
  reportMissingPath(),
  REGISTER_PATH,
  ROLL_PATH,
  ALERT_SETTINGS_PATH,
];

export default function Shell(): ReactElement | null {
  const { user } = useSession();
  const { pathname } = useLocation();
  const [menuOpen, setMenuOpen] = useState(false);
  useBackToClose(menuOpen, () => setMenuOpen(false));
  const connection = useLiveUpdates();
  const issues = useOpenIssues().data;
  useIssueToasts(issues);
  useLanguageNotice();
  const { leave, question } = useSignOut();
  // Not before the screen has loaded, since on one bar the two would share the line.
  const settled = connection === 'live' || connection === 'polling';
  useEffect(() => {
    if (settled) void installApp();
  }, [settled]);
  if (!user) return null;
  const leadsTrips = user.role !== null && keepsRecords(user.role);

  const side = user.userType === 'school' ? 'school' : 'parent';
  const missing = issues?.filter((issue) => isAlarming(issue, side)).length ?? 0;
  // An answer that is owed comes before any setting up.
  const mayAsk =
    pathname !== BUS_PATH &&
    !NEVER_ASKS_ON.some((path) => pathname.startsWith(path)) &&
    issues?.every((issue) => (user.userType === 'parent' ? issue.accountedFor : !isMissing(issue)));
  const sidebar = (
    <Sidebar
      user={user}
      onNavigate={() => setMenuOpen(false)}
      onSignOut={() => {
        setMenuOpen(false);
        leave();
      }}
    />
  );
  return (
    <Drawer.Root open={menuOpen} onOpenChange={setMenuOpen}>
      <div className="flex flex-1">
        <aside className="w-60 shrink-0 bg-brand-900 max-md:hidden">
          <div className="sticky top-0 h-[calc(100dvh-2.75rem)]">{sidebar}</div>
        </aside>
        <div className="flex min-w-0 flex-1 flex-col">
          <Header user={user} connection={connection} missing={missing} onSignOut={leave} />
          {mayAsk && <FirstAsk />}
          <PushLapsed mayShow={mayAsk} />
          <main id="main" className="mx-auto w-full max-w-6xl flex-1 p-4 md:p-8">
            {user.roles.length > 1 && (
              // As tall as the bar, so that a register does not move under the finger.
              <Suspense fallback={<div className="h-11 md:h-9" />}>
                <RoleBar user={user} />
              </Suspense>
            )}
            {user.userType === 'school' && !isGuardOrAttendant(user.role) && <DelayNotice />}
            {user.userType === 'school' && (
              <Suspense>
                <MusterCall />
              </Suspense>
            )}
            <EmailChangeBanner />
            {user.userType === 'school' && (
              <Suspense>
                <StaffDevice user={user} settled={settled} />
              </Suspense>
            )}
            <Suspense>
              {leadsTrips && (settled || connection === 'offline') && <OwnTrips user={user} />}
            </Suspense>
            <CrashBoundary key={pathname}>
              <Suspense fallback={<Skeleton rows={5} />}>
                <Outlet />
              </Suspense>
            </CrashBoundary>
          </main>
          {user.userType === 'parent' && <TabBar issues={issues?.length ?? 0} />}
        </div>
      </div>
      {question}
      <Drawer.Portal>
        <Backdrop onClick={() => setMenuOpen(false)} />
        <Drawer.Content
          aria-describedby={undefined}
          // The screen that was chosen may have taken the focus already.
          onCloseAutoFocus={(event) => {
            if (document.activeElement?.closest('main')) event.preventDefault();
          }}
          className="on-dark fixed inset-y-0 left-0 z-40 w-72 max-w-[85vw] bg-brand-900 shadow-float"
        >
          <Drawer.Title className="sr-only">{t('Menu')}</Drawer.Title>
          <Drawer.Close asChild>
            <IconButton
              icon={X}
              label={t('Close menu')}
              className="absolute top-4 right-2 text-white"
            />
          </Drawer.Close>
          {sidebar}
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  );
}
