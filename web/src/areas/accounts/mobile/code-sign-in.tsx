import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { Button } from '../../../components/button';
import { CheckField } from '../../../components/check-field';
import { Failure } from '../../../components/failure';
import { Form } from '../../../components/form';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { phoneDigits } from '../../../lib/phone';
import { useSite } from '../../../lib/site';
import { CodeStep } from './code-step';
import { MobileField } from './fields';

interface Props {
  userType: Side;
  onSignedIn?: () => void;
}

/** The number, then its code, and then whatever a new device needs besides. */
export function CodeSignIn({ userType, onSignedIn }: Props): ReactElement {
  const codes = useSite().data?.codes;
  const [typed, setTyped] = useState('');
  const [whatsapp, setWhatsapp] = useState(false);
  const phone = phoneDigits(typed);
  const ask = useMutation({ mutationFn: () => api('POST /auth/code', { body: { phone } }) });
  if (ask.isSuccess) {
    return (
      <CodeStep who={{ phone, userType, whatsapp }} onBack={ask.reset} onSignedIn={onSignedIn} />
    );
  }
  const fault = fieldErrors(ask.error).phone;
  return (
    <Form onSubmit={() => ask.mutate()}>
      <MobileField
        hint={
          codes?.sms
            ? t('The one that the school has for you')
            : t('The code comes by WhatsApp, if you have agreed to that with the school')
        }
        value={typed}
        error={fault}
        readOnly={ask.isPending}
        onChange={(text) => {
          setTyped(text);
          ask.reset();
        }}
      />
      {codes?.offersWhatsApp && (
        <CheckField
          label={t('Send me alerts on WhatsApp')}
          hint={t(
            "Haazir sends your school's alerts and notices to this number. Reply STOP to end them.",
          )}
          value={whatsapp}
          onChange={setWhatsapp}
        />
      )}
      {!fault && <Failure error={ask.error} />}
      <Button type="submit" busy={ask.isPending}>
        {t('Send me a code')}
      </Button>
    </Form>
  );
}
