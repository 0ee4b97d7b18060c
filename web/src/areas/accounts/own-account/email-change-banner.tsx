import type { ReactElement } from 'react';
import { useHandedOver } from '../sign-in/handed-over';
import { useAccount } from './use-account';
import { PendingEmail } from './pending-email';

const POLL_MS = 3_000;

/** On the page that a change of email leads to, until the new address is confirmed. */
export function EmailChangeBanner(): ReactElement | null {
  return useHandedOver('newEmail') ? <UntilConfirmed /> : null;
}

function UntilConfirmed(): ReactElement | null {
  const address = useAccount(POLL_MS).data?.pendingEmail;
  if (!address) return null;
  return (
    <div className="mb-4">
      <PendingEmail address={address} />
    </div>
  );
}
