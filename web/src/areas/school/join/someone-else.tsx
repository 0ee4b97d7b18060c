import { useMutation } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { User } from '#contracts/accounts/accounts';
import { t } from '#domain/language';
import { ActionButton } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Notice } from '../../../components/notice';
import { signOut } from '../../../lib/session';

/** For a browser that is signed in to an account which cannot take the invitation. */
export function SomeoneElse({ user, children }: { user: User; children: ReactNode }): ReactElement {
  const leave = useMutation({ mutationFn: signOut });
  return (
    <>
      <Notice tone="warn" title={t('You are signed in as {{name}}', { name: user.name })}>
        {children}
      </Notice>
      <Failure error={leave.error} />
      <ActionButton mutation={leave}>{t('Sign out and continue')}</ActionButton>
    </>
  );
}
