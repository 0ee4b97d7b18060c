import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Form } from '../../../components/form';
import { api } from '../../../lib/api';
import { type Need, ProofField } from './proof-field';

interface Props {
  need: Need;
  onProved: () => Promise<unknown>;
}

/** Asks a sign-in by code for what another of its roles needs. It takes no new code. */
export function AddProof({ need, onProved }: Props): ReactElement {
  const [value, setValue] = useState('');
  const prove = useMutation({
    mutationFn: () => api('POST /auth/proof', { body: { [need]: value } }),
    onSuccess: onProved,
  });
  return (
    <div className="text-left">
      <Form browserChecks onSubmit={() => prove.mutate()}>
        <ProofField need={need} value={value} error={prove.error?.message} onChange={setValue} />
        <Button type="submit" busy={prove.isPending}>
          {t('Continue')}
        </Button>
      </Form>
    </div>
  );
}
