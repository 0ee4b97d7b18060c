import * as Drawer from '@radix-ui/react-dialog';
import { LogOut, Menu, Siren, X } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { Link, Outlet, useLocation } from 'react-router-dom';
import { isMissing } from '#domain/issue';
import { t } from '#domain/language';
import { IconButton } from '../../components/button';
import { LanguageSwitch } from '../../components/language-switch';
import { Skeleton } from '../../components/loaded';
import { EmailChangeBanner } from '../../features/own-account/email-change-banner';
import { Bell } from '../../features/alerts/bell';
import { FirstAsk } from '../../features/alerts/first-ask';
import { SETTINGS_PATH } from '../../features/alerts/queries';
import { usePushState } from '../../features/alerts/use-push';
import { useOpenIssues } from '../../features/issues/queries';
import { LiveIndicator } from '../../features/live/live-indicator';
import { useIssueToasts } from '../../features/live/use-issue-toasts';
import { useLiveUpdates } from '../../features/live/use-live-updates';
import { installApp } from '../../features/offline/release';
import { useSignOut } from '../../features/offline/use-sign-out';
import { cx } from '../../lib/cx';
import { issuesPathOf } from '../../lib/paths';
import { useSession } from '../../lib/session';
import { CrashBoundary } from '../crash-boundary';
import { AccountMenu } from './account-menu';
import { Sidebar } from './sidebar';
import { useHindiNotice } from './use-hindi-notice';

const StaffDevice = lazy(async () => ({
  default: (await import('../../features/offline/staff-device')).StaffDevice,
}));

const NEVER_ASKS_ON = ['/school-dashboard/attendance', SETTINGS_PATH];
/** Leaves the badge its icon, and its word to screen readers. */
const WORDLESS = 'max-sm:**:gap-0 max-sm:**:text-[length:0]';

export function Shell(): ReactElement | null {
  const { user } = useSession();
  const { pathname } = useLocation();
  const [menuOpen, setMenuOpen] = useState(false);
  const connection = useLiveUpdates();
  const issues = useOpenIssues().data;
  useIssueToasts(issues);
  usePushState();
  useHindiNotice();
  const { leave, question } = useSignOut();
  // Not before the screen has loaded, since on one bar the two would share the line.
  const settled = connection === 'live' || connection === 'polling';
  useEffect(() => {
    if (settled) void installApp();
  }, [settled]);
  if (!user) return null;

  const missing = issues?.filter(isMissing).length ?? 0;
  // An answer that is owed comes before any setting up.
  const mayAsk =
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
          <header className="sticky top-0 z-20 flex h-14 items-center border-b border-line bg-white px-1.5 sm:gap-2 md:h-16 md:px-8">
            <Drawer.Trigger asChild>
              <IconButton icon={Menu} label={t('Open menu')} className="md:hidden" />
            </Drawer.Trigger>
            <AccountMenu user={user}>
              <span
                className={cx(
                  'max-sm:block max-sm:truncate max-sm:text-xs',
                  missing > 0 && 'max-sm:sr-only',
                )}
              >
                {t('Welcome,')}{' '}
              </span>
              <span className="font-semibold text-ink max-sm:block max-sm:truncate max-sm:leading-tight">
                {user.name}
              </span>
            </AccountMenu>
            {missing > 0 && (
              <Link to={issuesPathOf(user.userType)} className="flex h-11 items-center max-sm:mr-1">
                <span className="flex h-7 items-center gap-1 rounded-full bg-danger-700 px-2.5 text-sm font-semibold whitespace-nowrap text-white">
                  <Siren size={14} /> {t('{{count}} missing', { count: missing })}
                </span>
              </Link>
            )}
            <div
              className={cx(
                (connection === 'live' || missing > 0) && WORDLESS,
                connection === 'live' && missing > 0 && 'max-sm:sr-only',
              )}
            >
              <LiveIndicator connection={connection} />
            </div>
            <LanguageSwitch className="min-w-11 shrink-0 justify-center rounded-xl text-brand-700 hover:bg-wash max-sm:px-1 max-sm:text-sm max-sm:[&>svg]:hidden" />
            <Bell user={user} />
            <button
              type="button"
              onClick={leave}
              className="flex h-11 min-w-11 items-center justify-center gap-2 rounded-xl font-semibold text-muted hover:bg-wash max-[22.5rem]:hidden md:px-3"
            >
              <LogOut size={18} />
              <span className="max-md:sr-only">{t('Logout')}</span>
            </button>
          </header>
          {mayAsk && <FirstAsk />}
          <main id="main" className="mx-auto w-full max-w-6xl flex-1 p-4 md:p-8">
            <EmailChangeBanner />
            {user.userType === 'school' && (
              <Suspense>
                <StaffDevice user={user} />
              </Suspense>
            )}
            <CrashBoundary key={pathname}>
              <Suspense fallback={<Skeleton rows={5} />}>
                <Outlet />
              </Suspense>
            </CrashBoundary>
          </main>
        </div>
      </div>
      {question}
      <Drawer.Portal>
        <Drawer.Overlay className="fixed inset-0 z-40 bg-ink/50" />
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
