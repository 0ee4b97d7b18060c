import { Ban, MailQuestion } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AdminUser } from '#contracts/operations/admin';
import { plural, t, tAs } from '#domain/language';
import { Badge } from '../../../components/badge';
import { Button } from '../../../components/button';
import { api } from '../../../lib/api';
import { useSession } from '../../../lib/session';
import { type AccountAction, AccountActionDialog } from './account-action-dialog';
import { SearchList } from './search-list';

const KINDS = {
  admin: tAs('account', 'admin'),
  parent: tAs('account', 'parent'),
  school: tAs('account', 'school'),
  head: tAs('account', 'head'),
  office: tAs('account', 'office'),
  guard: t('Guard'),
  attendant: t('Bus attendant'),
  teacher: tAs('account', 'teacher'),
};

export function AccountList(): ReactElement {
  return (
    <SearchList
      label={t('Accounts')}
      searchLabel={t('Search by name, email or school')}
      queryKey={['admin', 'users']}
      search={(query) => api('GET /admin/users', { query })}
      failure={t('Accounts could not be loaded')}
      empty={t('Nobody has signed up yet.')}
    >
      {(account) => <AccountRow account={account} />}
    </SearchList>
  );
}

function AccountRow({ account }: { account: AdminUser }): ReactElement {
  const { id, name, email, userType, roles, confirmed, suspended, devices } = account;
  const isSelf = useSession().user?.id === id;
  const [action, setAction] = useState<AccountAction>();
  const facts = [
    ...roles.flatMap((each) => [KINDS[each.role ?? each.userType], each.schoolName]),
    roles.length === 0 && KINDS[userType],
    devices > 0
      ? plural('signed in on {{count}} device', 'signed in on {{count}} devices', devices)
      : t('not signed in'),
  ];
  return (
    <div className="flex gap-x-4 gap-y-2 max-sm:flex-col sm:items-center">
      <div className="min-w-0 flex-1 leading-snug">
        <p className="flex flex-wrap items-center gap-x-2 font-bold">
          {name}
          {isSelf && <Badge tone="brand">{t('You')}</Badge>}
          {suspended && (
            <Badge tone="danger" icon={Ban}>
              {t('Suspended')}
            </Badge>
          )}
          {!confirmed && (
            <Badge tone="warn" icon={MailQuestion}>
              {t('Email not confirmed')}
            </Badge>
          )}
        </p>
        <p>{[email, account.mobile].filter(Boolean).join(' · ')}</p>
        <p className="text-sm text-muted first-letter:uppercase">
          {facts.filter(Boolean).join(' · ')}
        </p>
      </div>
      {!isSelf && (
        <div className="flex shrink-0 gap-2">
          {!confirmed && (
            <Button variant="secondary" onClick={() => setAction('remove')}>
              {t('Remove')}
            </Button>
          )}
          {devices > 0 && (
            <Button variant="secondary" onClick={() => setAction('end')}>
              {t('End access')}
            </Button>
          )}
          <Button variant="secondary" onClick={() => setAction(suspended ? 'restore' : 'suspend')}>
            {suspended ? t('Restore') : t('Suspend')}
          </Button>
        </div>
      )}
      {action && (
        <AccountActionDialog
          account={account}
          action={action}
          onClose={() => setAction(undefined)}
        />
      )}
    </div>
  );
}
