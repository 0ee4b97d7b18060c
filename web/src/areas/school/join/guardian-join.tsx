import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { InvitationView } from '#contracts/school/staff';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { Avatar } from '../../../components/avatar';
import { Button, ButtonLink } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Skeleton } from '../../../components/loaded';
import { api } from '../../../lib/api';
import { homeOf, joinPath } from '../../../lib/paths';
import { useSession } from '../../../lib/session';
import { useSite } from '../../../lib/site';
import { CodeSignIn } from '../../accounts/mobile/code-sign-in';
import { AccountLayout } from '../../accounts/sign-in/account-layout';
import { BirthDateField } from '../../accounts/sign-up/birth-date-field';
import { useAddChild } from '../families/use-add-child';
import { AsParentToo } from './as-parent-too';
import { SomeoneElse } from './someone-else';

interface Props {
  token: string;
  invitation: Extract<InvitationView, { kind: 'guardian' }>;
}

export function GuardianJoin({ token, invitation }: Props): ReactElement {
  const { schoolId, schoolName, childName, childClass, childSection } = invitation;
  const { user } = useSession();
  const navigate = useNavigate();
  const add = useAddChild(
    (child) =>
      void navigate(`${homeOf('parent')}?child=${encodeURIComponent(child)}`, { replace: true }),
  );
  const [born, setBorn] = useState('');
  const claim = { schoolId, childName, childClass, childSection, invitationToken: token };
  const isByMobile = Boolean(useSite().data?.codes) && !invitation.email;
  const join = useMutation({
    // Someone who may already have an account with an email is asked about that first.
    async mutationFn() {
      const { hasOtherAccount } = await api('GET /account/listed-children');
      if (hasOtherAccount) await navigate(homeOf('parent'), { replace: true });
      else await add.mutateAsync(claim);
    },
  });
  return (
    <AccountLayout
      title={t('You are invited')}
      subtitle={t('See each morning that your child is in class')}
    >
      <div className="card flex items-center gap-3 p-4">
        <Avatar name={childName} />
        <div className="min-w-0 leading-snug">
          <h2 className="text-lg font-bold">{childName}</h2>
          <p className="text-muted">
            {className({ grade: childClass, section: childSection })} · {schoolName}
          </p>
        </div>
      </div>
      {!user && isByMobile && <CodeSignIn userType="parent" onSignedIn={() => join.mutate()} />}
      {join.isPending ? (
        <Skeleton />
      ) : !user ? (
        <div
          className={
            isByMobile ? 'flex flex-col gap-2 border-t border-line pt-4' : 'flex flex-col gap-2'
          }
        >
          {isByMobile && <p className="text-center text-muted">{t('Or use an email')}</p>}
          <ButtonLink
            variant={isByMobile ? 'secondary' : 'primary'}
            to={`/register?invitation=${encodeURIComponent(token)}`}
          >
            {t('Create a parent account')}
          </ButtonLink>
          <ButtonLink variant="secondary" to="/login" state={{ from: joinPath(token) }}>
            {t('I already have an account')}
          </ButtonLink>
        </div>
      ) : user.userType === 'parent' ? (
        <div className="flex flex-col gap-3">
          {!invitation.email && <BirthDateField value={born} onChange={setBorn} />}
          <Failure error={add.error} />
          <Button
            busy={add.isPending}
            onClick={() => add.mutate({ ...claim, dateOfBirth: born || undefined })}
          >
            {t('Add {{childName}} to my account', { childName })}
          </Button>
          <p className="text-center text-sm text-muted">
            {t('Signed in as {{email}}', { email: user.email ?? user.mobile ?? '' })}
          </p>
        </div>
      ) : user.userType === 'school' ? (
        <AsParentToo user={user} />
      ) : (
        <SomeoneElse user={user}>{t("This invitation needs a parent's account.")}</SomeoneElse>
      )}
    </AccountLayout>
  );
}
