import { LogOut, Settings } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, NavLink } from 'react-router-dom';
import type { User } from '#contracts/accounts/accounts';
import { t } from '#domain/language';
import { Logo } from '../../components/logo';
import { useIsCrew } from '../../areas/school/buses/use-is-crew';
import { useChildQuery } from '../../areas/school/families/chosen-child';
import { useLinks } from '../../areas/school/families/queries';
import { useOpenIssues } from '../../areas/safety/issues/queries';
import { managesSchool, useUsesBuses, useUsesGate } from '../../areas/school/settings/queries';
import { ReportLink } from '../../areas/attendance/marks/report-link';
import { cx } from '../../lib/cx';
import { useSignal } from '../../lib/signal';
import { type Entry, PARENT_GROUPS, staffGroupsOf } from './navigation';

const ROW =
  'flex min-h-11 w-full items-center gap-3 rounded-xl px-3 font-semibold transition-colors';
const RESTING = 'text-brand-200 hover:bg-white/10 hover:text-white';

interface Props {
  user: User;
  onNavigate: () => void;
  onSignOut: () => void;
}

export function Sidebar({ user, onNavigate, onSignOut }: Props): ReactElement {
  const isSchool = user.userType === 'school';
  const portal = isSchool ? t('School Portal') : t('Parent Portal');
  const staffGroups = staffGroupsOf(user.role);
  const manages = managesSchool(user);
  const online = useSignal();
  const usesGate = useUsesGate(manages);
  const usesBuses = useUsesBuses(manages);
  const isCrew = useIsCrew(user) || user.role === 'attendant';
  const isShown = ({ managersOnly, needsGate, needsBus, crewOnly, offlineOnly }: Entry): boolean =>
    (isCrew || !crewOnly) &&
    (manages || !managersOnly) &&
    (usesGate || !needsGate) &&
    (usesBuses || !needsBus) &&
    !(online && offlineOnly);
  const childQuery = useChildQuery();
  const waiting = {
    issues: useOpenIssues().data?.length ?? 0,
    requests: useLinks('pending', manages).data?.length ?? 0,
  };
  return (
    <div className="on-dark flex h-full flex-col gap-3 overflow-y-auto p-3 text-white">
      <div className="px-3 pt-2">
        <Logo />
        <p className="mt-1 text-sm font-semibold tracking-wide text-marigold">{portal}</p>
      </div>
      {isSchool && (
        <ReportLink variant="danger" className="shrink-0 xl:hidden" onClick={onNavigate} />
      )}
      <nav aria-label={portal} className="flex flex-1 flex-col gap-3">
        {(isSchool ? staffGroups : PARENT_GROUPS).map(({ heading, entries }) => (
          <div key={heading ?? ''}>
            {heading && (
              <p aria-hidden className="px-3 text-[0.8125rem] text-brand-200/80">
                {heading}
              </p>
            )}
            <ul aria-label={heading}>
              {entries.filter(isShown).map(({ label, to, icon: Icon, counts }) => (
                <li key={to}>
                  <NavLink
                    to={to + childQuery}
                    onClick={onNavigate}
                    className={({ isActive }) =>
                      cx(ROW, isActive ? 'bg-white text-brand-900' : RESTING)
                    }
                  >
                    <Icon size={20} />
                    <span className="flex-1">{label}</span>
                    {counts && waiting[counts] > 0 && (
                      <span className="min-w-6 rounded-full bg-marigold px-1.5 text-center text-sm leading-6 font-bold text-ink">
                        {waiting[counts]}
                        <span className="sr-only"> {t('waiting')}</span>
                      </span>
                    )}
                  </NavLink>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </nav>
      <div className="border-t border-white/15 pt-2">
        <Link
          to="/account"
          onClick={onNavigate}
          className="block rounded-xl px-3 py-2 hover:bg-white/10"
        >
          <span className="flex items-center justify-between gap-2 leading-tight font-semibold">
            <span className="min-w-0">{user.name}</span>
            <Settings size={16} className="text-brand-200" />
          </span>
          <span className="block text-sm text-brand-200">{user.email ?? user.mobile}</span>
        </Link>
        <button type="button" onClick={onSignOut} className={cx(ROW, RESTING)}>
          <LogOut size={20} /> {t('Sign Out')}
        </button>
      </div>
    </div>
  );
}
