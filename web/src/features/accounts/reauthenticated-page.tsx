import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';
import { api } from '../../lib/api';
import { Checking } from './checking';
import { LinkFailed, LinkWorked } from './link-outcome';
import { useSpendToken } from './use-spend-token';

export function ReauthenticatedPage(): ReactElement {
  const [search] = useSearchParams();
  const check = useSpendToken(['confirm-reauthentication'], search.get('token'), async (body) => {
    const reply = await api('POST /auth/confirm-reauthentication', { body });
    toast.success('Reauthentication successful');
    return reply;
  });
  if (check.isSuccess) {
    return (
      <LinkWorked title="Identity Verified">
        Go back to the page where you asked for this link, and finish there within ten minutes.
      </LinkWorked>
    );
  }
  if (check.isFetching) return <Checking title="Verifying your identity..." />;
  return (
    <LinkFailed
      title="Verification Failed"
      check={check}
      noToken="No reauthentication token found in URL"
      unexplained="An error occurred during verification"
    />
  );
}
