import {
  AtSign,
  BellRing,
  ChevronDown,
  Gift,
  KeyRound,
  MonitorSmartphone,
  School,
  ShieldCheck,
  Trash2,
  UserRound,
  Users,
} from 'lucide-react';
import {
  lazy,
  type ReactElement,
  type ReactNode,
  Suspense,
  useEffect,
  useRef,
  useState,
} from 'react';
import { Link } from 'react-router-dom';
import type { User } from '#contracts/accounts/accounts';
import { t } from '#domain/language';
import { managesSchool } from '../../areas/school/settings/queries';
import { ALERT_SETTINGS_PATH, changeEmailPathOf, OWN_DATA_PATH, ROLES_PATH } from '../../lib/paths';
import { fetched } from '../screen';
import type { Entry } from './navigation';

const RoleLinks = lazy(() => fetched(() => import('../../areas/accounts/roles/role-links')));

function entriesFor(user: User): Entry[] {
  const { userType, role } = user;
  return [
    { label: t('My Details'), to: '/account', icon: UserRound },
    { label: t('Alerts'), to: ALERT_SETTINGS_PATH, icon: BellRing },
    role === 'head' && { label: t('School Details'), to: '/account/school', icon: School },
    user.userType === 'school' && { label: t('Roles and Schools'), to: ROLES_PATH, icon: Users },
    managesSchool(user) && { label: t('Referral'), to: '/school-dashboard/referral', icon: Gift },
    {
      label: user.email ? t('Change Email') : t('Add an Email'),
      to: changeEmailPathOf(userType),
      icon: AtSign,
    },
    {
      label: user.email ? t('Change Password') : t('Set a Password'),
      to: '/account/password',
      icon: KeyRound,
    },
    { label: t('Signed-in Devices'), to: '/account/devices', icon: MonitorSmartphone },
    (userType === 'parent' || role === 'head') && {
      label: t('Privacy and Data'),
      to: OWN_DATA_PATH,
      icon: ShieldCheck,
    },
    userType === 'parent' && { label: t('Delete Account'), to: '/account/delete', icon: Trash2 },
  ].filter((entry) => entry !== false);
}

/** The welcome line is its button, since a phone's header has no room for another. */
export function AccountMenu({ user, children }: { user: User; children: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const { signal } = listening;
    function closeIfOutside({ target }: Event): void {
      const inside =
        target instanceof Node && [button, list].some(({ current }) => current?.contains(target));
      if (!inside) setOpen(false);
    }
    function closeOnEscape({ key }: KeyboardEvent): void {
      if (key !== 'Escape') return;
      setOpen(false);
      button.current?.focus();
    }
    document.addEventListener('pointerdown', closeIfOutside, { signal });
    document.addEventListener('focusin', closeIfOutside, { signal });
    document.addEventListener('keydown', closeOnEscape, { signal });
    return () => listening.abort();
  }, [open]);

  return (
    <div className="relative min-w-11 flex-1">
      <button
        ref={button}
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="flex h-11 max-w-full items-center gap-1 rounded-xl text-muted hover:bg-wash md:-ml-3 md:px-3"
      >
        <span className="min-w-0 text-left sm:truncate">{children}</span>
        <span className="sr-only">, {t('account menu')}</span>
        <ChevronDown size={18} />
      </button>
      {open && (
        <ul
          ref={list}
          aria-label={t('Account')}
          className="absolute top-12 left-0 max-h-[70dvh] w-60 animate-rise overflow-y-auto rounded-2xl border border-line bg-white p-1.5 shadow-float md:-left-3"
        >
          {user.roles.length > 1 && (
            <li className="mb-1.5 border-b border-line pb-1.5">
              <Suspense>
                <RoleLinks user={user} onChoose={() => setOpen(false)} />
              </Suspense>
            </li>
          )}
          {entriesFor(user).map(({ label, to, icon: Icon }) => (
            <li key={to}>
              <Link
                to={to}
                onClick={() => setOpen(false)}
                className="flex h-11 items-center gap-3 rounded-xl px-3 font-semibold hover:bg-brand-50"
              >
                <Icon size={20} className="text-brand-700" /> {label}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
