import { Ban, MailQuestion } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AdminUser } from '#contracts/admin';
import { Badge } from '../../components/badge';
import { Button } from '../../components/button';
import { api } from '../../lib/api';
import { useSession } from '../../lib/session';
import { counted } from '../../lib/words';
import { type AccountAction, AccountActionDialog } from './account-action-dialog';
import { SearchList } from './search-list';

export function AccountList(): ReactElement {
  return (
    <SearchList
      label="Accounts"
      searchLabel="Search by name, email or school"
      queryKey={['admin', 'users']}
      search={(query) => api('GET /admin/users', { query })}
      failure="Accounts could not be loaded"
      empty="Nobody has signed up yet."
    >
      {(account) => <AccountRow account={account} />}
    </SearchList>
  );
}

function AccountRow({ account }: { account: AdminUser }): ReactElement {
  const { id, name, email, userType, role, schoolName, confirmed, suspended, devices } = account;
  const isSelf = useSession().user?.id === id;
  const [action, setAction] = useState<AccountAction>();
  const facts = [
    role ?? userType,
    schoolName,
    devices > 0 ? `signed in on ${counted(devices, 'device')}` : 'not signed in',
  ];
  return (
    <div className="flex gap-x-4 gap-y-2 max-sm:flex-col sm:items-center">
      <div className="min-w-0 flex-1 leading-snug">
        <p className="flex flex-wrap items-center gap-x-2 font-bold">
          {name}
          {isSelf && <Badge tone="brand">You</Badge>}
          {suspended && (
            <Badge tone="danger" icon={Ban}>
              Suspended
            </Badge>
          )}
          {!confirmed && (
            <Badge tone="warn" icon={MailQuestion}>
              Email not confirmed
            </Badge>
          )}
        </p>
        <p>{email}</p>
        <p className="text-sm text-muted first-letter:uppercase">
          {facts.filter(Boolean).join(' · ')}
        </p>
      </div>
      {!isSelf && (
        <div className="flex shrink-0 gap-2">
          {devices > 0 && (
            <Button variant="secondary" onClick={() => setAction('end')}>
              End access
            </Button>
          )}
          <Button variant="secondary" onClick={() => setAction(suspended ? 'restore' : 'suspend')}>
            {suspended ? 'Restore' : 'Suspend'}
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
