import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Notice } from '../../components/notice';

export function PendingEmail({ address }: { address: string }): ReactElement {
  return (
    <Notice tone="info" icon={MailCheck} title={t('Confirm your new email')}>
      Open the link we sent to <strong>{address}</strong>. Until then, your email stays as it is.
    </Notice>
  );
}
