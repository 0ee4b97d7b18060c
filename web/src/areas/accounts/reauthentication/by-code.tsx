import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Smartphone } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { ActionButton, Button } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Form } from '../../../components/form';
import { api } from '../../../lib/api';
import { rich } from '../../../lib/rich';
import { DemoPhoneLink } from '../mobile/demo-phone-link';
import { CodeField } from '../mobile/fields';
import { ACCOUNT_KEY } from '../own-account/use-account';

/** For an account with no email. */
export function ByCode({ phone }: { phone: string }): ReactElement {
  const client = useQueryClient();
  const [code, setCode] = useState<string>();
  const ask = useMutation({
    mutationFn: () => api('POST /account/reauthentication'),
    onSuccess: () => setCode(''),
  });
  const confirm = useMutation({
    mutationFn: (typed: string) =>
      api('POST /account/reauthentication/code', { body: { code: typed } }),
    onSuccess: () => client.invalidateQueries({ queryKey: ACCOUNT_KEY }),
  });
  const isSent = code !== undefined;
  return (
    <Form onSubmit={() => confirm.mutate(code ?? '')}>
      <p>
        {rich('First, confirm that it is you with a code, which we send to {{phone}}.', {
          phone: <strong>{phone}</strong>,
        })}
      </p>
      {isSent && (
        <>
          <CodeField value={code} error={confirm.error?.message} onChange={setCode} />
          <Button type="submit" busy={confirm.isPending}>
            {t('Continue')}
          </Button>
          <DemoPhoneLink phone={phone} />
        </>
      )}
      <Failure error={ask.error} />
      <ActionButton variant={isSent ? 'quiet' : 'primary'} icon={Smartphone} mutation={ask}>
        {isSent ? t('Send a new code') : t('Send me a code')}
      </ActionButton>
    </Form>
  );
}
