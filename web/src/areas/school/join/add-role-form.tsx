import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { InvitationView } from '#contracts/school/staff';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { PasswordField } from '../../../components/field';
import { FixedField } from '../../../components/fixed-field';
import { Form } from '../../../components/form';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { recheckSession, signIn, useSession } from '../../../lib/session';
import { pathInRole } from '../../accounts/roles/describe-role';

interface Props {
  token: string;
  invitation: Extract<InvitationView, { kind: 'staff' }>;
}

/** For an address that has an account. Whoever is signed in to it needs no password. */
export function AddRoleForm({ token, invitation }: Props): ReactElement {
  const { email, role, schoolName } = invitation;
  const { user } = useSession();
  const navigate = useNavigate();
  const [password, setPassword] = useState('');
  const accept = useMutation({
    async mutationFn() {
      const { schoolId } = await api('POST /auth/accept-invitation', { body: { token, password } });
      const userType = 'school';
      // They have joined by now. If this fails, the next page asks them to sign in.
      await (user ? recheckSession() : signIn({ email, password, userType, schoolId })).catch(
        () => undefined,
      );
      await navigate(pathInRole({ userType, schoolId, schoolName, role }), { replace: true });
    },
  });
  const fault = fieldErrors(accept.error).password;

  return (
    <Form onSubmit={() => accept.mutate()}>
      <p className="leading-snug">
        {t('This address has an account already. It keeps its other roles, and gains this one.')}
      </p>
      <FixedField label={t('Email')} value={email} />
      {!user && (
        <PasswordField
          label={t('Password')}
          autoComplete="current-password"
          required
          value={password}
          error={fault}
          onChange={setPassword}
        />
      )}
      {(user ?? !fault) && <Failure error={accept.error} />}
      <Button type="submit" busy={accept.isPending}>
        {t('Join the staff')}
      </Button>
      {!user && (
        <Link to="/forgot-password" state={{ email }} className="link py-2.5 text-center">
          {t('Forgot password?')}
        </Link>
      )}
    </Form>
  );
}
