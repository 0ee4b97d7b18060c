import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { AlertSettings } from '#contracts/messages/choices';
import { t } from '#domain/language';
import { Button, ButtonLink } from '../../../components/button';
import { TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { PHONE } from '../../../lib/phone';
import { useSession } from '../../../lib/session';

const LANDLINE = /^[0-4]\d{9}$/;

export function MobileForm({ settings }: { settings: AlertSettings }): ReactElement {
  const client = useQueryClient();
  const [typed, setTyped] = useState<string | null>(null);
  const value = typed ?? settings.phone ?? '';
  const save = useMutation({
    mutationFn: async (phone: string) => {
      if (LANDLINE.test(phone))
        throw new Error(t('That is not a mobile number, so it takes no SMS'));
      return api('PATCH /account', { body: { phone } });
    },
    onSuccess: async ({ phone }) => {
      await client.invalidateQueries({ queryKey: ['account'] });
      setTyped(null);
      toast.success(phone ? t('Mobile number saved') : t('Mobile number removed'));
    },
  });

  const mobile = useSession().user?.mobile;
  if (mobile) {
    return (
      <p className="flex items-center justify-between gap-3">
        {mobile}
        <ButtonLink to="/account" variant="secondary" aria-label={t('Change your mobile')}>
          {t('Change')}
        </ButtonLink>
      </p>
    );
  }

  function submit(): void {
    save.mutate(value.replace(/[\s-]/g, ''));
  }

  return (
    <Form onSubmit={submit} className="grid grid-cols-[1fr_auto] items-start gap-2">
      <TextField
        {...PHONE}
        label={t('Mobile number')}
        hint={
          settings.smsIsOn
            ? PHONE.hint
            : t('{{hint}}. This service sends no SMS for now.', { hint: PHONE.hint })
        }
        value={value}
        error={fieldErrors(save.error).phone ?? save.error?.message}
        onChange={(text) => {
          setTyped(text);
          if (save.isError) save.reset();
        }}
      />
      <Button
        type="submit"
        variant="secondary"
        aria-label={t('Save number')}
        busy={save.isPending}
        className="mt-6"
      >
        {t('Save')}
      </Button>
    </Form>
  );
}
