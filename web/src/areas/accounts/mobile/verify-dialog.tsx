import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { AccountView } from '#contracts/accounts/own-account';
import { t } from '#domain/language';
import { ActionForm } from '../../../components/action-dialog';
import { Dialog } from '../../../components/dialog';
import { PasswordField } from '../../../components/field';
import { Notice } from '../../../components/notice';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { fieldErrors, hasCode } from '../../../lib/api-error';
import { phoneDigits } from '../../../lib/phone';
import { Reauthenticate } from '../reauthentication/reauthenticate';
import { DemoPhoneLink } from './demo-phone-link';
import { CodeField, MobileField } from './fields';
import { useMobileChange } from './use-mobile-change';

interface Props {
  account: AccountView;
  onClose: () => void;
}

export function VerifyDialog({ account, onClose }: Props): ReactElement {
  const steps = <Steps account={account} onClose={onClose} />;
  return (
    <Dialog
      title={account.mobile ? t('Change your mobile') : t('Verify your mobile')}
      description={
        account.mobile
          ? t(
              'Your links to children that the old number proved will end. Ask the school to list the new number, and then confirm each child again.',
            )
          : t('You can then sign in with a code that is sent to it.')
      }
      onClose={onClose}
    >
      {account.hasPassword ? steps : <Reauthenticate>{steps}</Reauthenticate>}
    </Dialog>
  );
}

function Steps({ account, onClose }: Props): ReactElement {
  const form = useFields({ phone: account.mobile ? '' : (account.phone ?? ''), password: '' });
  const phone = phoneDigits(form.values.phone);
  const ask = useMutation({
    mutationFn: () => api('POST /account/mobile/code', { body: { ...form.values, phone } }),
  });
  if (ask.isSuccess) return <Confirm phone={phone} onBack={ask.reset} onClose={onClose} />;
  return (
    <ActionForm
      action={t('Send me a code')}
      mutation={ask}
      fields={['phone', 'password']}
      onClose={onClose}
    >
      <MobileField {...form.bind('phone', ask.error)} />
      {account.hasPassword && (
        <PasswordField label={t('Current Password')} {...form.bind('password', ask.error)} />
      )}
    </ActionForm>
  );
}

function Confirm(props: { phone: string; onBack: () => void; onClose: () => void }): ReactElement {
  const { phone, onBack, onClose } = props;
  const [code, setCode] = useState('');
  const verify = useMobileChange(
    (confirmed: boolean) => api('PUT /account/mobile', { body: { phone, code, confirmed } }),
    onClose,
  );
  const isAsked = hasCode(verify.error, 'unconfirmed');
  return (
    <ActionForm
      action={isAsked ? t('Take the number') : t('Verify')}
      danger={isAsked}
      mutation={{
        ...verify,
        error: isAsked ? null : verify.error,
        mutate: () => verify.mutate(isAsked),
      }}
      fields={['code']}
      onClose={onBack}
    >
      <CodeField
        hint={t('A code is on its way to {{phone}}', { phone })}
        value={code}
        error={fieldErrors(verify.error).code}
        onChange={setCode}
      />
      {isAsked && <Notice tone="warn">{verify.error?.message}</Notice>}
      <DemoPhoneLink phone={phone} />
    </ActionForm>
  );
}
