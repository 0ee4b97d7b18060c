import { type ReactElement, useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';
import type { Sent } from '#contracts/routes';
import { t } from '#domain/language';
import { api } from '../../../lib/api';
import { rich } from '../../../lib/rich';
import { recheckSession, useSession } from '../../../lib/session';
import { Checking } from '../mailed-links/checking';
import { LinkFailed, LinkWorked } from '../mailed-links/link-outcome';
import { openLink } from '../mailed-links/open-link';
import { PasswordStep } from '../mailed-links/password-step';
import { useSpendToken } from '../mailed-links/use-spend-token';

async function confirm(body: Sent<'POST /auth/confirm-email-change', 'body'>): Promise<string> {
  const { email } = await api('POST /auth/confirm-email-change', { body });
  await recheckSession();
  return email;
}

/** The token names the new address. An `email` in the URL is anyone's to write, and is ignored. */
export default function EmailChangedPage(): ReactElement {
  const token = useSearchParams()[0].get('token');
  const { status } = useSession();
  // A renewal under way would replace the cookie by which this browser is known.
  const isRestoring = status === 'restoring';
  const check = useSpendToken(['confirm-email-change'], isRestoring ? null : token, (body) =>
    openLink('change-email', body.token, () => confirm(body)),
  );
  const done = (email: string): ReactElement => <Changed email={email} />;
  if (check.data?.step === 'spent') return done(check.data.result);
  if (check.data?.step === 'already-done')
    return <LinkWorked title={t('Already done')}>{t('Your email has been changed.')}</LinkWorked>;
  if (check.data && token)
    return (
      <PasswordStep token={token} link={check.data.link} of="change" spend={confirm} done={done} />
    );
  if (check.isFetching || isRestoring)
    return <Checking title={t('Confirming your new email...')} />;
  return (
    <LinkFailed
      title={t('Email Change Failed')}
      check={check}
      noToken={t('No verification token found in URL')}
      unexplained={t('An error occurred during email change confirmation')}
    />
  );
}

function Changed({ email }: { email: string }): ReactElement {
  const signedIn = useSession().user?.email === email;
  useEffect(() => {
    toast.success(signedIn ? t('Email updated successfully') : t('Email change confirmed'), {
      id: 'email-changed',
    });
  }, [signedIn]);
  const parts = { email: <strong>{email}</strong> };
  return (
    <LinkWorked title={t('Email Changed Successfully!')}>
      {signedIn
        ? rich('Your email is now {{email}}.', parts)
        : rich('Please sign in with your new email, {{email}}.', parts)}
    </LinkWorked>
  );
}
