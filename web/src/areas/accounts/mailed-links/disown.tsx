import { useMutation } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { ButtonLink } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { Outcome } from '../../../components/outcome';
import { api } from '../../../lib/api';

interface Props {
  token: string;
  of: 'sign-up' | 'change';
  onDone: (message: string) => void;
}

/** For the owner of an address that somebody else typed. */
export function Disown({ token, of, onDone }: Props): ReactElement {
  const disown = useMutation({
    mutationFn: () => api('POST /auth/disown', { body: { token } }),
    onSuccess: ({ message }) => onDone(message),
  });
  const isSignUp = of === 'sign-up';
  return (
    <DialogButton
      variant="secondary"
      label={isSignUp ? t('I did not sign up') : t('I did not ask for this')}
    >
      {(close) => (
        <ActionDialog
          danger
          title={isSignUp ? t('Delete this sign-up?') : t('Refuse this change?')}
          description={t(
            'Whoever typed your address will not be able to use it. Alerts from your school are not affected.',
          )}
          action={isSignUp ? t('Delete the sign-up') : t('Refuse the change')}
          mutation={disown}
          onClose={close}
        />
      )}
    </DialogButton>
  );
}

export function Disowned({ message }: { message: string }): ReactElement {
  return (
    <Outcome icon={ShieldCheck} tone="good" title={t('Thank you for telling us')}>
      <p>{message}</p>
      <ButtonLink to="/register" variant="secondary">
        {t('Create your account')}
      </ButtonLink>
    </Outcome>
  );
}
