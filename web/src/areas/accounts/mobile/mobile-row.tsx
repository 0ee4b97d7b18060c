import { type ReactElement, useState } from 'react';
import type { AccountView } from '#contracts/accounts/own-account';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Badge } from '../../../components/badge';
import { DialogButton } from '../../../components/dialog-button';
import { PasswordField } from '../../../components/field';
import { api } from '../../../lib/api';
import { useSite } from '../../../lib/site';
import { useMobileChange } from './use-mobile-change';
import { VerifyDialog } from './verify-dialog';

/** In one's own details: the mobile that signs in. */
export function MobileRow({ account }: { account: AccountView }): ReactElement | null {
  const { mobile, email } = account;
  const codesAreOn = Boolean(useSite().data?.codes);
  if (!codesAreOn && !mobile) return null;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2 border-b border-line pb-4">
      <p className="min-w-0">
        <span className="block text-sm font-semibold">{t('Sign in by mobile')}</span>
        {mobile ? (
          <>
            {mobile} <Badge tone="good">{t('Verified')}</Badge>
          </>
        ) : (
          <span className="text-muted">{t('No mobile is verified')}</span>
        )}
      </p>
      <div className="flex gap-2">
        {mobile && email && (
          <DialogButton variant="quiet" label={t('Remove')}>
            {(close) => <RemoveDialog onClose={close} />}
          </DialogButton>
        )}
        {codesAreOn && (
          <DialogButton
            variant="secondary"
            label={mobile ? t('Change') : t('Verify')}
            aria-label={mobile ? t('Change your mobile') : t('Verify your mobile')}
          >
            {(close) => <VerifyDialog account={account} onClose={close} />}
          </DialogButton>
        )}
      </div>
    </div>
  );
}

function RemoveDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [password, setPassword] = useState('');
  const remove = useMobileChange(
    () => api('POST /account/mobile/removal', { body: { password } }),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Remove your mobile')}
      description={t(
        'It will no longer sign in, and your links to children that it proved will end. The school keeps its own record of your number.',
      )}
      action={t('Remove')}
      danger
      mutation={remove}
      onClose={onClose}
    >
      <PasswordField label={t('Current Password')} value={password} onChange={setPassword} />
    </ActionDialog>
  );
}
