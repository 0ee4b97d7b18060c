import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { CodeLogin } from '#contracts/accounts/mobiles';
import { t } from '#domain/language';
import { ActionButton, Button } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { fieldErrors, hasCode } from '../../../lib/api-error';
import { rich } from '../../../lib/rich';
import { signIn } from '../../../lib/session';
import { DemoPhoneLink } from './demo-phone-link';
import { CODE_LENGTH, CodeField } from './fields';
import { NewOwner } from './new-owner';
import { type Need, needOf, ProofField } from './proof-field';

interface Props {
  who: Pick<CodeLogin, 'phone' | 'userType' | 'whatsapp'>;
  onBack: () => void;
  onSignedIn?: () => void;
}

export function CodeStep({ who, onBack, onSignedIn }: Props): ReactElement {
  const { phone } = who;
  const [values, setValues] = useState<Partial<CodeLogin> & { code: string }>({ code: '' });
  const [need, setNeed] = useState<Need>();
  const login = useMutation({
    mutationFn: (change: Partial<CodeLogin>) => {
      const body = { ...who, ...values, ...change };
      return signIn({ ...body, dateOfBirth: body.dateOfBirth || undefined });
    },
    onSuccess: onSignedIn,
    // What was typed so far is kept, also if the code has run out meanwhile.
    onError(error, { newOwner }) {
      setNeed(needOf(error) ?? (fieldErrors(error).code ? undefined : need));
      if (newOwner && needOf(error)) setValues((before) => ({ ...before, newOwner }));
    },
  });
  const resend = useMutation({
    mutationFn: () => api('POST /auth/code', { body: { phone, bySms: true } }),
    onSuccess: () => {
      edit({ code: '' });
      toast.success(t('Use the newest code. Earlier ones no longer work.'));
    },
  });
  const errors = fieldErrors(login.error);
  const isExplained = Boolean(needOf(login.error) ?? errors[need ?? 'code']);

  function edit(change: Partial<CodeLogin>): void {
    setValues((before) => ({ ...before, ...change }));
    if (login.isError) login.reset();
  }

  function answer(join: boolean): void {
    edit({ join });
    login.mutate({ join });
  }

  if (hasCode(login.error, 'unconfirmed')) {
    return (
      <div className="flex flex-col gap-3">
        <Notice tone="info">{login.error?.message}</Notice>
        <Button onClick={() => answer(true)}>{t('Join the staff')}</Button>
        <Button variant="secondary" onClick={() => answer(false)}>
          {t('Decline')}
        </Button>
      </div>
    );
  }
  return (
    <Form onSubmit={() => login.mutate({})}>
      {need ? (
        <ProofField
          need={need}
          value={values[need] ?? ''}
          error={errors[need]}
          onChange={(value) => edit({ [need]: value })}
        />
      ) : (
        <>
          <p role="status" className="leading-snug">
            {rich('If a school or an account has {{phone}}, a code is on its way to it.', {
              phone: <strong>{phone}</strong>,
            })}
          </p>
          <CodeField
            value={values.code}
            error={errors.code}
            onChange={(code) => {
              edit({ code });
              // Only once for the same digits, since a wrong code has five tries.
              if (code.length === CODE_LENGTH && code !== values.code) login.mutate({ code });
            }}
          />
        </>
      )}
      {!isExplained && <Failure error={login.error} />}
      <Failure error={resend.error} />
      <Button type="submit" busy={login.isPending}>
        {t('Continue')}
      </Button>
      {!need && <DemoPhoneLink phone={phone} />}
      <div className="-mt-1 flex flex-wrap justify-center">
        {!need && (
          <ActionButton variant="quiet" mutation={resend}>
            {t('Send a new code')}
          </ActionButton>
        )}
        <Button variant="quiet" onClick={onBack}>
          {t('Change the number')}
        </Button>
      </div>
      {!need && (
        <p className="text-center text-sm leading-snug text-muted">
          {t('No code? The school may have another number for you. Please ask its office.')}
        </p>
      )}
      {need && need !== 'newPassword' && (
        <NewOwner
          onConfirm={() => {
            login.mutate({ newOwner: true });
          }}
        />
      )}
    </Form>
  );
}
