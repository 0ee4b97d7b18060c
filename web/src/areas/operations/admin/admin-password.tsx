import { KeyRound } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { ChangePasswordForm } from '../../accounts/own-account/change-password-form';

export function AdminPassword(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" icon={KeyRound} onClick={() => setOpen(true)}>
        {t('Change Password')}
      </Button>
      {open && (
        <Dialog
          title={t('Change Password')}
          description={t('This also signs out your other devices')}
          onClose={() => setOpen(false)}
        >
          <ChangePasswordForm />
        </Dialog>
      )}
    </>
  );
}
