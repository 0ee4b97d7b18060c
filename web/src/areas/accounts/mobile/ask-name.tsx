import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { noteAccount, useSession } from '../../../lib/session';

/** An account that a code made is called by its number, unless the roster had a name for it. */
export function AskName(): ReactElement | null {
  const { user } = useSession();
  const [name, setName] = useState('');
  const save = useMutation({
    mutationFn: () => api('PATCH /account', { body: { name } }),
    onSuccess: noteAccount,
  });
  if (!user || user.name !== user.mobile) return null;
  return (
    <Section card title={t('What is your name?')} lead={t('So that the school knows who you are')}>
      <Form onSubmit={() => save.mutate()}>
        <TextField
          label={t('Full Name')}
          autoComplete="name"
          required
          value={name}
          error={save.error?.message}
          onChange={setName}
        />
        <Button type="submit" variant="secondary" busy={save.isPending} className="sm:self-start">
          {t('Save')}
        </Button>
      </Form>
    </Section>
  );
}
