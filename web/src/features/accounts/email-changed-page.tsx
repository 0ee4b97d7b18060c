import { type ReactElement, useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { api } from '../../lib/api';
import { rich } from '../../lib/rich';
import { recheckSession, useSession } from '../../lib/session';
import { Checking } from './checking';
import { LinkFailed, LinkWorked } from './link-outcome';
import { useSpendToken } from './use-spend-token';

/** The token names the new address. An `email` in the URL is anyone's to write, and is ignored. */
export function EmailChangedPage(): ReactElement {
  const [search] = useSearchParams();
  const check = useSpendToken(['confirm-email-change'], search.get('token'), async (body) => {
    const { email } = await api('POST /auth/confirm-email-change', { body });
    await recheckSession();
    return email;
  });
  if (check.isSuccess) return <Changed email={check.data} />;
  if (check.isFetching) return <Checking title={t('Confirming your new email...')} />;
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
