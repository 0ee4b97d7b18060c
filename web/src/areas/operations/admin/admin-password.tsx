import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Dialog } from '../../../components/dialog';
import { DialogButton } from '../../../components/dialog-button';
import { ChangePasswordForm } from '../../accounts/own-account/change-password-form';

export function AdminPassword(): ReactElement {
  return (
    <DialogButton variant="secondary" icon={KeyRound} label={t('Change Password')}>
      {(close) => (
        <Dialog
          title={t('Change Password')}
          description={t('This also signs out your other devices')}
          onClose={close}
        >
          <ChangePasswordForm />
        </Dialog>
      )}
    </DialogButton>
  );
}
