import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { z } from 'zod';
import { MESSAGES } from '#contracts/specified-texts';
import { type InvitationView, newcomer } from '#contracts/school/staff';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { NewPasswordField, TextField } from '../../../components/field';
import { FixedField } from '../../../components/fixed-field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { homeOf, REGISTER_PATH } from '../../../lib/paths';
import { useSession } from '../../../lib/session';
import { AccountLayout } from '../../accounts/sign-in/account-layout';
import { AddRoleForm } from './add-role-form';
import { SomeoneElse } from './someone-else';

const resolver = zodResolver(
  newcomer
    .extend({ repeated: z.string() })
    .refine(({ password, repeated }) => password === repeated, {
      path: ['repeated'],
      error: MESSAGES.passwordsDiffer,
    }),
);

const INVITED = {
  teacher: t('You are invited as a teacher'),
  office: t('You are invited to the office'),
  guard: t('You are invited as a guard'),
  attendant: t('You are invited as a bus attendant'),
};

interface Props {
  token: string;
  invitation: Extract<InvitationView, { kind: 'staff' }>;
}

export function StaffJoin({ token, invitation }: Props): ReactElement {
  const { user } = useSession();

  return (
    <AccountLayout
      title={t('Join {{schoolName}}', { schoolName: invitation.schoolName })}
      subtitle={INVITED[invitation.role]}
    >
      {user && user.email !== invitation.email ? (
        <SomeoneElse user={user}>
          {t('This invitation is for {{email}}.', { email: invitation.email })}
        </SomeoneElse>
      ) : invitation.hasAccount ? (
        <AddRoleForm token={token} invitation={invitation} />
      ) : (
        <PasswordForm token={token} invitation={invitation} />
      )}
    </AccountLayout>
  );
}

function PasswordForm({ token, invitation }: Props): ReactElement {
  const navigate = useNavigate();
  const form = useFields({ name: invitation.name, password: '', repeated: '' }, { resolver });
  const { name, password } = form.values;
  const accept = useMutation({
    mutationFn: () => api('POST /auth/accept-invitation', { body: { token, name, password } }),
    onSuccess: ({ email }) => {
      toast.success(t('You have joined {{schoolName}}', { schoolName: invitation.schoolName }), {
        description: t('Sign in as {{email}}.', { email }),
      });
      // A destination in the school's dashboard also opens the sign-in form on its School tab.
      const from = invitation.role === 'teacher' ? REGISTER_PATH : homeOf('school');
      void navigate('/login', { replace: true, state: { from } });
    },
  });
  const errors = fieldErrors(accept.error);

  return (
    <Form onSubmit={form.ifValid(accept.mutate)}>
      <FixedField label={t('Email')} value={invitation.email} />
      <TextField
        label={t('Full Name')}
        autoComplete="name"
        required
        {...form.bind('name', accept.error)}
      />
      <NewPasswordField
        label={t('Password')}
        hint={t('At least 8 characters')}
        {...form.bind('password', accept.error)}
      />
      <NewPasswordField label={t('Confirm Password')} {...form.bind('repeated')} />
      {accept.error && !errors.name && !errors.password && (
        <Notice tone="danger">{accept.error.message}</Notice>
      )}
      <Button type="submit" busy={accept.isPending}>
        {t('Join the staff')}
      </Button>
    </Form>
  );
}
