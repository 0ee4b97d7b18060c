import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { User } from '#contracts/accounts/accounts';
import { t } from '#domain/language';
import { ActionButton } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Notice } from '../../../components/notice';
import { signOut } from '../../../lib/session';
import { actAsParent } from '../../accounts/roles/switch-to';

/** For a guardian's invitation that is opened by someone who is signed in as staff. */
export function AsParentToo({ user }: { user: User }): ReactElement {
  const go = useMutation({ mutationFn: actAsParent });
  const leave = useMutation({ mutationFn: signOut });
  return (
    <>
      <Notice tone="brand" title={t('You are signed in as {{name}}', { name: user.name })}>
        {t('If this is your child, the same account can be a parent too.')}
      </Notice>
      <Failure error={go.error ?? leave.error} />
      <div className="flex flex-col gap-2">
        <ActionButton mutation={go}>{t('Continue as a parent')}</ActionButton>
        <ActionButton variant="secondary" mutation={leave}>
          {t('Sign out and continue')}
        </ActionButton>
      </div>
    </>
  );
}
