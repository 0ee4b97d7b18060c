import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Field, TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { fieldErrors, isTransient } from '../../../lib/api-error';

const BLANK = { schoolName: '', schoolEmail: '', message: '' };
const TOAST = { id: 'referral' };

export function ReferralForm(): ReactElement {
  const queryClient = useQueryClient();
  const [values, setValues] = useState(BLANK);
  const [incomplete, setIncomplete] = useState(false);
  const refer = useMutation({
    mutationFn: (body: typeof BLANK) => api('POST /referrals', { body }),
    onSuccess: ({ schoolName }) => {
      toast.success(t('Referral sent!'), {
        ...TOAST,
        description: t('You and {{schoolName}} will both get 30% off when they sign up.', {
          schoolName,
        }),
      });
      setValues(BLANK);
      void queryClient.invalidateQueries({ queryKey: ['school', 'referrals'] });
    },
    onError: (error) =>
      toast.error(t('Error sending referral'), {
        ...TOAST,
        description: isTransient(error)
          ? t('There was a problem sending your referral. Please try again.')
          : error.message,
      }),
  });
  const errors = fieldErrors(refer.error);
  const errorOf = (name: 'schoolName' | 'schoolEmail'): string | undefined =>
    incomplete && !values[name].trim() ? t('This is required') : errors[name];

  function edit(change: Partial<typeof BLANK>): void {
    setValues({ ...values, ...change });
    if (refer.isError) refer.reset();
  }

  function submit(): void {
    const missing = !values.schoolName.trim() || !values.schoolEmail.trim();
    setIncomplete(missing);
    if (missing) {
      toast.error(t('Missing information'), { ...TOAST, description: MESSAGES.referralFields });
    } else refer.mutate(values);
  }

  return (
    <Section
      card
      title={t('Refer a School')}
      lead={t('We email them a link with their sign-up begun.')}
    >
      <Form onSubmit={submit}>
        <TextField
          label={t('School Name')}
          required
          autoComplete="off"
          maxLength={150}
          readOnly={refer.isPending}
          value={values.schoolName}
          error={errorOf('schoolName')}
          onChange={(schoolName) => edit({ schoolName })}
        />
        <TextField
          label={t('School Email')}
          type="email"
          required
          autoComplete="off"
          readOnly={refer.isPending}
          value={values.schoolEmail}
          error={errorOf('schoolEmail')}
          onChange={(schoolEmail) => edit({ schoolEmail })}
        />
        <Field label={t('Personal Message (optional)')} error={errors.message}>
          {(control) => (
            <textarea
              {...control}
              rows={4}
              maxLength={1000}
              readOnly={refer.isPending}
              className="control block h-auto py-2"
              value={values.message}
              onChange={({ target }) => edit({ message: target.value })}
            />
          )}
        </Field>
        {refer.error && Object.keys(errors).length === 0 && (
          <Notice tone="danger">{refer.error.message}</Notice>
        )}
        <Button type="submit" icon={Send} busy={refer.isPending} className="sm:self-start">
          {refer.isPending ? t('Sending...') : t('Send Referral')}
        </Button>
      </Form>
    </Section>
  );
}
