import { Check, LayoutGrid, Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { User } from '#contracts/accounts/accounts';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { cx } from '../../../lib/cx';
import { isSameRole } from '../../../lib/roles';
import {
  ALL_SCHOOLS_PATH,
  headsSeveral,
  iconOfRole,
  nameOfRole,
  pathInRole,
} from './describe-role';
import { useRoles } from './use-roles';

const ROW = 'flex min-h-11 items-center gap-3 rounded-xl px-3 py-1.5 hover:bg-brand-50';

interface Props {
  user: User;
  onChoose?: () => void;
}

/** The switcher: a link to each role's first screen. */
export default function RoleLinks({ user, onChoose }: Props): ReactElement {
  return (
    <ul aria-label={t('Your roles')}>
      {useRoles(user).map((role) => {
        const [Icon, isCurrent] = [iconOfRole(role), isSameRole(role, user)];
        return (
          <li key={role.schoolId}>
            <Link
              to={pathInRole(role)}
              onClick={onChoose}
              aria-current={isCurrent || undefined}
              className={cx(ROW, isCurrent && 'bg-brand-50')}
            >
              <Icon size={20} className="text-brand-700" />
              <span className="flex min-w-0 flex-1 flex-col items-start leading-tight">
                <span className="font-semibold">{role.schoolName ?? nameOfRole(role)}</span>
                {role.role && <span className="text-sm text-muted">{nameOfRole(role)}</span>}
                {Boolean(role.missing) && (
                  <Badge tone="danger" icon={Siren}>
                    {t('{{count}} missing', { count: role.missing ?? 0 })}
                  </Badge>
                )}
              </span>
              {isCurrent && <Check size={18} className="text-brand-700" />}
            </Link>
          </li>
        );
      })}
      {user.role === 'head' && headsSeveral(user) && (
        <li>
          <Link to={ALL_SCHOOLS_PATH} onClick={onChoose} className={cx(ROW, 'font-semibold')}>
            <LayoutGrid size={20} className="text-brand-700" /> {t('All schools today')}
          </Link>
        </li>
      )}
    </ul>
  );
}
