import * as Drawer from '@radix-ui/react-dialog';
import { LogOut, Menu, Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { User } from '#contracts/accounts/accounts';
import { language, STAFF_LANGUAGES, t } from '#domain/language';
import { isGuardOrAttendant } from '#domain/roles';
import { IconButton } from '../../components/button';
import { LanguageSwitch } from '../../components/language-switch';
import { Bell } from '../../areas/messages/notifications/bell';
import { LiveIndicator } from '../../areas/safety/live/live-indicator';
import type { Connection } from '../../areas/safety/live/use-live-updates';
import { PupilSearch } from '../../areas/attendance/lookups/pupil-search';
import { ReportLink } from '../../areas/attendance/marks/report-link';
import { cx } from '../../lib/cx';
import { issuesPathOf } from '../../lib/paths';
import { AccountMenu } from './account-menu';

/** Leaves the badge its icon, and its word to screen readers. */
const WORDLESS = 'max-sm:**:gap-0 max-sm:**:text-[length:0]';

/** A longer name does not fit on one line of a phone's header. */
const SHORT_NAME = 10;

/** Nor does such a name fit on three, between a staff member's buttons. */
const VERY_LONG_NAME = /\S{11}|.{25}/;

interface Props {
  user: User;
  connection: Connection;
  /** How many children are missing. */
  missing: number;
  onSignOut: () => void;
}

/** Belongs inside the shell's drawer, which its menu button opens. */
export function Header({ user, connection, missing, onSignOut }: Props): ReactElement {
  const isStaff = user.userType === 'school';
  const isCrowded = isStaff || !STAFF_LANGUAGES.includes(language());
  const isOffline = connection === 'offline';
  const isLong = user.name.length > SHORT_NAME;
  return (
    <header className="sticky top-0 z-20 flex h-14 items-center border-b border-line bg-white px-1.5 sm:gap-2 md:h-16 md:px-8">
      <Drawer.Trigger asChild>
        <IconButton icon={Menu} label={t('Open menu')} className="md:hidden" />
      </Drawer.Trigger>
      <AccountMenu user={user}>
        <span
          className={cx(
            'max-sm:block max-sm:truncate max-sm:text-xs',
            (missing > 0 || isLong) && 'max-sm:sr-only',
          )}
        >
          {t('Welcome,')}{' '}
        </span>
        <span
          className={cx(
            'font-semibold text-ink max-sm:leading-tight',
            isLong && missing === 0
              ? 'max-sm:line-clamp-3 max-sm:text-xs'
              : 'max-sm:block max-sm:truncate',
          )}
        >
          {user.name}
        </span>
      </AccountMenu>
      {missing > 0 && (
        <Link
          to={issuesPathOf(user.userType)}
          className="flex h-11 min-w-11 items-center max-sm:mr-1"
        >
          <span className="flex h-7 min-w-0 items-center gap-1 rounded-full bg-danger-700 px-2.5 text-sm font-semibold text-white">
            <Siren size={14} className={cx(connection !== 'live' && 'max-sm:hidden')} />
            <span className="truncate">{t('{{count}} missing', { count: missing })}</span>
          </span>
        </Link>
      )}
      <div
        className={cx(
          'max-sm:max-w-28',
          (connection === 'live' || missing > 0 || (isCrowded && !isOffline)) && WORDLESS,
          connection === 'live' && missing > 0 && 'max-sm:sr-only',
        )}
      >
        <LiveIndicator connection={connection} />
      </div>
      {/* A narrower header has no room for it, so there it heads the menu. */}
      {isStaff && <ReportLink className="shrink-0 max-xl:hidden" />}
      <LanguageSwitch
        className="min-w-11 shrink-0 justify-center rounded-xl text-brand-700 hover:bg-wash"
        wordClass="max-lg:sr-only"
      />
      {/* With no signal it cannot search, and a phone needs its room for the word Offline. */}
      {isStaff && !isGuardOrAttendant(user.role) && (
        <PupilSearch look={cx(isOffline && 'max-sm:hidden')} />
      )}
      <Bell />
      <button
        type="button"
        onClick={onSignOut}
        className={cx(
          'flex h-11 min-w-11 items-center justify-center gap-2 rounded-xl font-semibold text-muted hover:bg-wash max-[22.5rem]:hidden md:px-3',
          // A crowded header has no room for it beside an alarm or a long name. The menu has it too.
          isCrowded && (missing > 0 || VERY_LONG_NAME.test(user.name)) && 'max-sm:hidden',
        )}
      >
        <LogOut size={18} />
        <span className="max-md:sr-only">{t('Logout')}</span>
      </button>
    </header>
  );
}
