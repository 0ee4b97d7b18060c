import { useMutation } from '@tanstack/react-query';
import { Plus, UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { User } from '#contracts/accounts/accounts';
import { t } from '#domain/language';
import { ActionButton } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { Failure } from '../../../components/failure';
import { Page, Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { homeOf } from '../../../lib/paths';
import { recheckSession, useSession } from '../../../lib/session';
import RoleLinks from '../../accounts/roles/role-links';
import { AddSchoolDialog } from './add-school-dialog';

export default function RolesPage(): ReactElement | null {
  const { user } = useSession();
  if (!user) return null;
  return (
    <Page title={t('Roles and Schools')} lead={t('One sign-in opens them all, one at a time')}>
      <div className="flex max-w-xl flex-col gap-4">
        <div className="card p-1.5">
          <RoleLinks user={user} />
        </div>
        {user.userType === 'school' && <MoreRoles user={user} />}
      </div>
    </Page>
  );
}

function MoreRoles({ user }: { user: User }): ReactElement {
  const navigate = useNavigate();
  const addParent = useMutation({
    mutationFn: () => api('POST /account/parent-role').then(recheckSession),
    onSuccess: () => navigate(homeOf('parent')),
  });
  return (
    <>
      {user.roles.every(({ userType }) => userType !== 'parent') && (
        <Section card title={t('Are you a parent too?')}>
          <p className="leading-snug text-muted">
            {t(
              "Follow your own child, at this school or another, with the same sign-in. The child's school checks who you are, as for any parent.",
            )}
          </p>
          <Failure error={addParent.error} />
          <ActionButton
            variant="secondary"
            icon={UserPlus}
            mutation={addParent}
            className="sm:self-start"
          >
            {t('Add my child')}
          </ActionButton>
        </Section>
      )}
      <Section card title={t('Do you work at another school?')}>
        <p className="leading-snug text-muted">
          {t('If it is on Haazir, ask its head to invite {{address}} to the staff.', {
            address: user.email ?? user.mobile ?? '',
          })}
        </p>
        {user.role === 'head' && (
          <DialogButton
            variant="secondary"
            icon={Plus}
            label={t('Add another school')}
            className="sm:self-start"
          >
            {(close) => <AddSchoolDialog onClose={close} />}
          </DialogButton>
        )}
      </Section>
    </>
  );
}
