import { CloudOff, HeartHandshake, School, Siren } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { Link } from 'react-router-dom';
import type { User } from '#contracts/accounts/accounts';
import type { RoleNow } from '#contracts/accounts/roles';
import { plural, t } from '#domain/language';
import { labelOfRole, pathInRole } from '../../areas/accounts/roles/describe-role';
import { useRoles } from '../../areas/accounts/roles/use-roles';
import { keepSendingElsewhere } from '../../areas/attendance/offline/send-elsewhere';
import { isOwed, useAllUnsent } from '../../areas/attendance/offline/unsent';
import { ButtonLink } from '../../components/button';
import { Notice } from '../../components/notice';
import { issuesPathOf, ROLES_PATH } from '../../lib/paths';
import { isSameRole } from '../../lib/roles';

/** For someone with several roles: which one this tab is in, and what cannot wait in the others. */
export default function RoleBar({ user }: { user: User }): ReactElement {
  const roles = useRoles(user);
  const current = roles.find((role) => isSameRole(role, user));
  const others = roles.filter((role) => role !== current);
  const unsent = useAllUnsent().filter((each) => each.userId === user.id && isOwed(each));
  useEffect(() => keepSendingElsewhere(), []);
  const Icon = user.role ? School : HeartHandshake;
  return (
    <div className="-mt-4 mb-4 grid gap-2 md:-mt-6 print:hidden">
      {current && (
        <p className="flex items-center gap-2 border-b border-line text-sm leading-tight">
          <Icon size={16} className="text-brand-700" />
          <span className="min-w-0 flex-1 font-semibold">{labelOfRole(current)}</span>
          <Link to={ROLES_PATH} className="link flex min-h-11 shrink-0 items-center">
            {t('Switch role')}
          </Link>
        </p>
      )}
      {others.map((role) => {
        const isWaiting = role.role && unsent.some(({ schoolId }) => schoolId === role.schoolId);
        if (!role.missing && !isWaiting) return null;
        const to = pathInRole(role, role.missing ? issuesPathOf(role.userType) : undefined);
        return (
          <Notice
            key={role.schoolId}
            tone={role.missing ? 'danger' : 'warn'}
            icon={role.missing ? Siren : CloudOff}
            title={titleOf(role)}
            action={
              <ButtonLink to={to} variant={role.missing ? 'danger' : 'secondary'}>
                {role.role ? t('Open that school') : t('Open as a parent')}
              </ButtonLink>
            }
          />
        );
      })}
    </div>
  );
}

/** It names the school, so that a parent does not take the child for their own. */
function titleOf({ missing, schoolName: school }: RoleNow): string {
  if (!school) return t('Your child is missing');
  if (!missing) return t('A record on this device has not reached {{school}}', { school });
  return plural(
    '{{count}} child is missing at {{school}}',
    '{{count}} children are missing at {{school}}',
    missing,
    { school },
  );
}
