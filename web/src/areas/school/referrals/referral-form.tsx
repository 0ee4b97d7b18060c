import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { ParagraphField } from '../../../components/paragraph-field';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { fieldErrors, isTransient } from '../../../lib/api-error';

const BLANK = { schoolName: '', schoolEmail: '', message: '' };
const REQUIRED = ['schoolName', 'schoolEmail'] as const;
const TOAST = { id: 'referral' };

export function ReferralForm(): ReactElement {
  const queryClient = useQueryClient();
  const form = useFields(BLANK, {
    onEdit() {
      if (refer.isError) refer.reset();
    },
  });
  const refer: UseMutationResult<unknown, Error, typeof BLANK> = useMutation({
    mutationFn: (body: typeof BLANK) => api('POST /referrals', { body }),
    onSuccess: ({ schoolName }) => {
      toast.success(t('Referral sent!'), {
        ...TOAST,
        description: t('You and {{schoolName}} will both get 30% off when they sign up.', {
          schoolName,
        }),
      });
      form.reset();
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

  function submit(): void {
    const blank = REQUIRED.filter((name) => !form.values[name].trim());
    form.setFaults(Object.fromEntries(blank.map((name) => [name, t('This is required')])));
    if (blank.length === 0) refer.mutate(form.values);
    else toast.error(t('Missing information'), { ...TOAST, description: MESSAGES.referralFields });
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
          {...form.bind('schoolName', refer.error)}
        />
        <TextField
          label={t('School Email')}
          type="email"
          required
          autoComplete="off"
          readOnly={refer.isPending}
          {...form.bind('schoolEmail', refer.error)}
        />
        <ParagraphField
          label={t('Personal Message (optional)')}
          readOnly={refer.isPending}
          {...form.bind('message', refer.error)}
        />
        {refer.error && Object.keys(fieldErrors(refer.error)).length === 0 && (
          <Notice tone="danger">{refer.error.message}</Notice>
        )}
        <Button type="submit" icon={Send} busy={refer.isPending} className="sm:self-start">
          {refer.isPending ? t('Sending...') : t('Send Referral')}
        </Button>
      </Form>
    </Section>
  );
}
