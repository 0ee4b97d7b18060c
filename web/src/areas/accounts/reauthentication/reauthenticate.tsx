import { useMutation } from '@tanstack/react-query';
import { Mail, MailCheck } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { t } from '#domain/language';
import { ActionButton } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { rich } from '../../../lib/rich';
import { InboxLink } from '../mailed-links/inbox-link';
import { useAccount } from '../own-account/use-account';
import { ByCode } from './by-code';

const WAITING_POLL_MS = 2_000;
/** A confirmation holds for ten minutes, after which the step comes back. */
const LAPSE_POLL_MS = 15_000;

/** Shows its children once this sign-in has been confirmed by a mailed link or, with no email, a code. */
export function Reauthenticate({ children }: { children: ReactNode }): ReactElement {
  return (
    <Loaded query={useAccount(LAPSE_POLL_MS)} failure={t('Failed to load your account')} rows={2}>
      {({ reauthenticated, email, mobile }) => {
        if (reauthenticated) return children;
        return email ? <AskAndWait email={email} /> : <ByCode phone={mobile ?? ''} />;
      }}
    </Loaded>
  );
}

function AskAndWait({ email }: { email: string }): ReactElement {
  const ask = useMutation({ mutationFn: () => api('POST /account/reauthentication') });
  useAccount(WAITING_POLL_MS);
  const parts = { email: <strong>{email}</strong> };
  return (
    <div className="flex flex-col gap-3">
      {ask.isSuccess ? (
        <Notice tone="brand" icon={MailCheck} title={t('Waiting for you to open the link')}>
          {rich(
            'We have sent it to {{email}}. Open it on any device within 15 minutes, and this page will carry on by itself.',
            parts,
          )}
        </Notice>
      ) : (
        <p>{rich('First, confirm that it is you. We will send a link to {{email}}.', parts)}</p>
      )}
      <Failure error={ask.error} />
      {ask.isSuccess && <InboxLink beside />}
      <ActionButton variant={ask.isSuccess ? 'quiet' : 'primary'} icon={Mail} mutation={ask}>
        {ask.isSuccess ? t('Send the link again') : t('Email me a link')}
      </ActionButton>
    </div>
  );
}
