import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Failure } from '../../../components/failure';
import { TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { useFields } from '../../../components/use-fields';
import { useSession } from '../../../lib/session';
import { useResend } from './use-resend';

interface Props {
  email: string;
  onClose: () => void;
}

export function ResendDialog({ email, onClose }: Props): ReactElement {
  const { user } = useSession();
  const form = useFields({ address: email });
  const { address } = form.values;
  const resend = useResend(t('Failed to resend email'));

  function submit(): void {
    form.setFaults(address.includes('@') ? {} : { address: MESSAGES.validEmail });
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
        <TextField label={t('Email')} type="email" autoComplete="email" {...form.bind('address')} />
        {resend.data && <Notice tone="good">{resend.data.message}</Notice>}
        <Failure error={resend.error} unexplained={t('Failed to send confirmation email')} />
        <Button type="submit" busy={resend.isPending}>
          {resend.isPending ? t('Sending...') : t('Send Email')}
        </Button>
      </Form>
    </Dialog>
  );
}
