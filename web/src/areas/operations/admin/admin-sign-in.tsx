import { useMutation } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { Form } from '../../../components/form';
import { LanguageSwitch } from '../../../components/language-switch';
import { Notice } from '../../../components/notice';
import { Outcome } from '../../../components/outcome';
import { useShortForm } from '../../../components/use-fields';
import { signIn } from '../../../lib/session';
import { useDemo } from '../../../lib/site';
import { CredentialFields } from '../../accounts/sign-in/credential-fields';

const BLANK = { email: '', password: '' };

export function AdminSignIn(): ReactElement {
  const demo = useDemo();
  const login = useMutation({
    mutationFn: (credentials: typeof BLANK) => signIn({ ...credentials, userType: 'admin' }),
  });
  const { values, edit, fault, setFault } = useShortForm(BLANK, login);
  const error = fault ?? login.error?.message;

  function submit(): void {
    const email = values.email.trim();
    if (email && values.password) login.mutate({ ...values, email });
    else setFault(MESSAGES.fillAllFields);
  }

  return (
    <Outcome icon={ShieldCheck} tone="brand" title={t('Admin Sign In')}>
      <Form onSubmit={submit} className="flex flex-col gap-4 text-left">
        <CredentialFields values={values} onChange={edit} />
        <ButtonLink
          variant="quiet"
          className="-my-3 -mr-3 self-end"
          to="/forgot-password"
          state={{ email: values.email.trim() }}
        >
          {t('Forgot password?')}
        </ButtonLink>
        {error && <Notice tone="danger">{error}</Notice>}
        <Button type="submit" busy={login.isPending}>
          {login.isPending ? t('Signing In...') : t('Sign In as Admin')}
        </Button>
      </Form>
      {demo && (
        <Button
          variant="secondary"
          disabled={login.isPending}
          onClick={() => login.mutate(demo.admin)}
        >
          {t('Use the demo admin')}
        </Button>
      )}
      <ButtonLink to="/login" variant="quiet">
        {t('Parents and schools sign in here')}
      </ButtonLink>
      <LanguageSwitch className="-my-2 self-center text-brand-700" />
    </Outcome>
  );
}
