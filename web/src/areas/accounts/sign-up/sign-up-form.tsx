import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { Button } from '../../../components/button';
import { NewPasswordField, TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { joinPath } from '../../../lib/paths';
import { ConsentField } from '../consent/consent-field';
import { AccountLayout } from '../sign-in/account-layout';
import { BirthDateField } from './birth-date-field';
import { useCameFrom } from '../sign-in/handed-over';
import { ChildFields, InvitedChildFields, ParentFields } from './parent-fields';
import { PlaceFields } from './place-fields';
import { SchoolFields } from './school-fields';
import { Registered, toastNotRegistered, toastRegistered } from './sign-up-outcome';
import { SideTabs } from '../sign-in/side-tabs';
import { BLANK, bodyOf, faultIn, type Introduction, type Values } from './sign-up-values';

const SIGN_UP: Record<Side, string> = {
  parent: t('Sign Up as Parent'),
  school: t('Sign Up as School'),
};

interface Props {
  firstSide: Side;
  /** What the link that led here already knows. */
  known: Partial<Values>;
  introduction: Introduction;
}

export function SignUpForm({ firstSide, known: details, introduction }: Props): ReactElement {
  const { invitationToken, isSlip, referralId } = introduction;
  const cameFrom = useCameFrom();
  const [side, setSide] = useState(firstSide);
  const startOf = (tab: Side): Values => ({ ...BLANK, ...(tab === firstSide && details) });
  const forms = { parent: useFields(startOf('parent')), school: useFields(startOf('school')) };
  const form = forms[side];
  const { values, faults } = form;
  const [agrees, setAgrees] = useState(false);
  const signUp = useMutation({
    mutationFn: () =>
      api('POST /auth/register', { body: bodyOf(side, values, introduction, agrees) }),
    onSuccess: toastRegistered,
    onError: (error) => {
      form.setFaults({ ...fieldErrors(error), root: error.message });
      toastNotRegistered(error);
    },
  });

  if (signUp.isSuccess) return <Registered email={values.email} />;

  /** Each tab keeps its own details. The email and the password go along. */
  function switchTo(tab: Side): void {
    const { email, password, confirmPassword } = values;
    forms[tab].edit({ email, password, confirmPassword });
    form.setFaults({});
    setSide(tab);
  }

  function submit(): void {
    const found = faultIn(side, values);
    form.setFaults({ ...found?.fields, root: found?.message });
    if (!found) signUp.mutate();
  }

  const busy = signUp.isPending;
  return (
    <AccountLayout title={t('Create your account')} subtitle={t('Join Haazir today')}>
      {invitationToken ? (
        <Notice
          tone="good"
          title={
            details.schoolName
              ? t('{{schoolName}} has invited you', { schoolName: details.schoolName })
              : t('The school has invited you')
          }
        >
          {isSlip
            ? t(
                "If your mobile number or the date of birth matches the school's records, you are linked to {{childName}} once you confirm your email. Otherwise the school is asked.",
                { childName: details.childName ?? '' },
              )
            : t('Once you confirm your email, you are linked to {{childName}}.', {
                childName: details.childName ?? '',
              })}
        </Notice>
      ) : (
        <SideTabs value={side} disabled={busy} onChange={switchTo} />
      )}
      {referralId && side === 'school' && (
        <Notice tone="good" title={t('Another school has referred you')}>
          {t('Once you confirm your email, you both get 30% off the monthly subscription.')}
        </Notice>
      )}
      <Form onSubmit={submit}>
        <fieldset key={side} disabled={busy} className="flex min-w-0 flex-col gap-4">
          {side === 'parent' ? <ParentFields form={form} /> : <SchoolFields form={form} />}
          {side === 'parent' &&
            (invitationToken ? (
              <InvitedChildFields values={values} />
            ) : (
              <ChildFields form={form} />
            ))}
          {isSlip && <BirthDateField {...form.bind('dateOfBirth')} />}
          <PlaceFields form={form} />
          <TextField
            label={t('Email')}
            type="email"
            autoComplete="email"
            hint={
              side === 'parent' && !invitationToken
                ? t('If the school already has this address, you are linked at once.')
                : undefined
            }
            required
            {...form.bind('email')}
          />
          <div className="grid gap-4 sm:grid-cols-2">
            <NewPasswordField
              label={t('Password')}
              hint={t('At least 8 characters')}
              {...form.bind('password')}
            />
            <NewPasswordField label={t('Confirm Password')} {...form.bind('confirmPassword')} />
          </div>
          {side === 'parent' && <ConsentField value={agrees} onChange={setAgrees} />}
          {faults.root && <Notice tone="danger">{faults.root}</Notice>}
          <Button type="submit" busy={busy}>
            {busy ? t('Signing Up...') : SIGN_UP[side]}
          </Button>
        </fieldset>
      </Form>
      <p className="text-center text-muted">
        {t('Already have an account?')}{' '}
        <Link
          to="/login"
          state={{ from: invitationToken ? joinPath(invitationToken) : cameFrom }}
          className="link"
        >
          {t('Sign In')}
        </Link>
      </p>
    </AccountLayout>
  );
}
