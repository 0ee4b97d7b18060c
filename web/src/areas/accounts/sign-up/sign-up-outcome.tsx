import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { Outcome } from '../../../components/outcome';
import { hasCode, isTransient } from '../../../lib/api-error';
import { rich } from '../../../lib/rich';
import { InboxLink } from '../mailed-links/inbox-link';

export function toastRegistered(): void {
  toast.success(t('Registration initiated'), {
    description: t('Please check your email for a confirmation link'),
  });
}

export function toastNotRegistered(error: Error): void {
  if (hasCode(error, 'student-not-found')) {
    toast.error(t('Student not found'), {
      description: t("The student information doesn't match any records at the selected school."),
    });
  } else if (hasCode(error, 'email-taken')) toast.error(t('Email already exists'));
  else if (isTransient(error)) {
    toast.error(t('Registration error'), {
      description: t('An error occurred during registration'),
    });
  } else toast.error(t('Registration failed'), { description: error.message });
}

export function Registered({ email }: { email: string }): ReactElement {
  return (
    <Outcome icon={MailCheck} tone="good" title={t('Registration successful!')}>
      {/* With the heading, this reads as the one message that the API gives. */}
      <p>
        {' '}
        {t(
          'Please check your email for confirmation. You must verify your email before you can log in.',
        )}
      </p>
      <p>
        {rich('We have sent a confirmation link to {{email}}.', {
          email: <strong>{email}</strong>,
        })}
      </p>
      <ButtonLink to="/login">{t('Go to Login')}</ButtonLink>
      <InboxLink />
    </Outcome>
  );
}
