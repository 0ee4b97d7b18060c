import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Notice } from '../../../components/notice';
import { rich } from '../../../lib/rich';

export function PendingEmail({ address }: { address: string }): ReactElement {
  return (
    <Notice tone="info" icon={MailCheck} title={t('Confirm your new email')}>
      {rich('Open the link we sent to {{email}}. Until then, your email stays as it is.', {
        email: <strong>{address}</strong>,
      })}
    </Notice>
  );
}
