import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { api } from '../../../lib/api';
import { Checking } from '../mailed-links/checking';
import { LinkFailed, LinkWorked } from '../mailed-links/link-outcome';
import { openLink } from '../mailed-links/open-link';
import { useSpendToken } from '../mailed-links/use-spend-token';

export default function ReauthenticatedPage(): ReactElement {
  const [search] = useSearchParams();
  const check = useSpendToken(['confirm-reauthentication'], search.get('token'), (body) =>
    openLink('reauthenticate', body.token, async () => {
      await api('POST /auth/confirm-reauthentication', { body });
      toast.success(t('Reauthentication successful'));
    }),
  );
  if (check.data?.step === 'already-done') {
    return (
      <LinkWorked title={t('Already done')}>
        {t(
          'This link has been used. If the page that you came from still asks, get a new one there.',
        )}
      </LinkWorked>
    );
  }
  if (check.isSuccess) {
    return (
      <LinkWorked title={t('Identity Verified')}>
        {t(
          'Go back to the page where you asked for this link, and finish there within ten minutes.',
        )}
      </LinkWorked>
    );
  }
  if (check.isFetching) return <Checking title={t('Verifying your identity...')} />;
  return (
    <LinkFailed
      title={t('Verification Failed')}
      check={check}
      noToken={t('No reauthentication token found in URL')}
      unexplained={t('An error occurred during verification')}
    />
  );
}
