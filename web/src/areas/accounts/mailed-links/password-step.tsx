import { useMutation } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { MailedLink } from '#contracts/accounts/accounts';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { PasswordField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { Outcome } from '../../../components/outcome';
import { useShortForm } from '../../../components/use-fields';
import { rich } from '../../../lib/rich';
import { Disown, Disowned } from './disown';

interface Props<Result> {
  token: string;
  link: MailedLink;
  of: 'sign-up' | 'change';
  spend: (body: { token: string; password: string }) => Promise<Result>;
  done: (result: Result) => ReactElement;
}

/** For a link opened away from the browser that asked for it, which may have been a stranger's. */
export function PasswordStep<Result>({
  token,
  link,
  of,
  spend,
  done,
}: Props<Result>): ReactElement {
  const [disowned, setDisowned] = useState<string>();
  const confirm = useMutation({ mutationFn: (password: string) => spend({ token, password }) });
  const { values, bind, fault, setFault } = useShortForm({ password: '' }, confirm);
  if (confirm.isSuccess) return done(confirm.data);
  if (disowned) return <Disowned message={disowned} />;

  const parts = { email: <strong className="wrap-anywhere">{link.email}</strong> };
  const error = fault ?? confirm.error?.message;
  return (
    <Outcome icon={KeyRound} tone="brand" title={t('Was this you?')}>
      <p>
        {of === 'sign-up'
          ? rich(
              'To confirm {{email}}, enter the password that you chose when you signed up.',
              parts,
            )
          : rich('To move your account to {{email}}, enter its password.', parts)}
      </p>
      <Form
        onSubmit={() =>
          values.password ? confirm.mutate(values.password) : setFault(MESSAGES.enterPassword)
        }
        className="flex flex-col gap-4 text-left"
      >
        <PasswordField label={t('Password')} {...bind('password')} />
        {error && <Notice tone="danger">{error}</Notice>}
        <Button type="submit" busy={confirm.isPending}>
          {t('Verify Email')}
        </Button>
      </Form>
      {link.canDisown && <Disown token={token} of={of} onDone={setDisowned} />}
      <ButtonLink
        variant="quiet"
        to="/forgot-password"
        state={of === 'sign-up' ? { email: link.email } : undefined}
      >
        {t('Forgot password?')}
      </ButtonLink>
    </Outcome>
  );
}
