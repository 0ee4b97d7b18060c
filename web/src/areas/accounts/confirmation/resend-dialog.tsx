import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Failure } from '../../../components/failure';
import { TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { useSession } from '../../../lib/session';
import { useResend } from './use-resend';

export function ResendDialog({
  email,
  onClose,
}: {
  email: string;
  onClose: () => void;
}): ReactElement {
  const { user } = useSession();
  const [address, setAddress] = useState(email);
  const [invalid, setInvalid] = useState(false);
  const resend = useResend(t('Failed to resend email'));

  function submit(): void {
    setInvalid(!address.includes('@'));
    // The server answers alike for every address, but whoever is signed in has confirmed theirs.
    if (address.trim().toLowerCase() === user?.email) toast.info(t('Email already verified'));
    else if (address.includes('@')) resend.mutate(address);
  }

  return (
    <Dialog
      title={t('Resend Verification Email')}
      description={t('We will send a new link to the address you signed up with.')}
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <TextField
          label={t('Email')}
          type="email"
          autoComplete="email"
          error={invalid ? MESSAGES.validEmail : undefined}
          value={address}
          onChange={setAddress}
        />
        {resend.data && <Notice tone="good">{resend.data.message}</Notice>}
        <Failure error={resend.error} unexplained={t('Failed to send confirmation email')} />
        <Button type="submit" busy={resend.isPending}>
          {resend.isPending ? t('Sending...') : t('Send Email')}
        </Button>
      </Form>
    </Dialog>
  );
}
