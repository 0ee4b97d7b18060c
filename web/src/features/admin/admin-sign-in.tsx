import { useMutation } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { MESSAGES } from '#contracts/messages';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../components/button';
import { LanguageSwitch } from '../../components/language-switch';
import { Notice } from '../../components/notice';
import { Outcome } from '../../components/outcome';
import { signIn } from '../../lib/session';
import { CredentialFields } from '../accounts/credential-fields';
import { useDemo } from '../demo/queries';

const BLANK = { email: '', password: '' };

export function AdminSignIn(): ReactElement {
  const demo = useDemo();
  const [values, setValues] = useState(BLANK);
  const [incomplete, setIncomplete] = useState(false);
  const login = useMutation({
    mutationFn: (credentials: typeof BLANK) => signIn({ ...credentials, userType: 'admin' }),
  });
  const error = incomplete ? MESSAGES.fillAllFields : login.error?.message;

  function edit(change: Partial<typeof BLANK>): void {
    setValues({ ...values, ...change });
    setIncomplete(false);
    if (login.isError) login.reset();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const email = values.email.trim();
    if (email && values.password) login.mutate({ ...values, email });
    else setIncomplete(true);
  }

  return (
    <Outcome icon={ShieldCheck} tone="brand" title={t('Admin Sign In')}>
      <form noValidate onSubmit={submit} className="flex flex-col gap-4 text-left">
        <CredentialFields values={values} onChange={edit} />
        {error && <Notice tone="danger">{error}</Notice>}
        <Button type="submit" busy={login.isPending}>
          {login.isPending ? t('Signing In...') : t('Sign In as Admin')}
        </Button>
      </form>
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
