import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { ActionButton, ButtonLink } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { homeOf } from '../../../lib/paths';
import { forgetSession, recheckSession, useSession } from '../../../lib/session';
import { Reauthenticate } from '../reauthentication/reauthenticate';
import { ACCOUNT_KEY } from './use-account';
import { AccountCard } from './account-card';

export default function DeleteAccountPage(): ReactElement {
  const stays = useSession().user?.roles.some(({ role }) => role) ?? false;
  return (
    <AccountCard title={t('Delete Account')} lead={t('This cannot be undone')}>
      <p>
        {stays
          ? t(
              "Your parent's role and your links to your children are deleted. The account stays, since you are on a school's staff.",
            )
          : t(
              'Your sign-in, your details and your links to your children are deleted, and you are signed out on every device.',
            )}{' '}
        {t(
          'If you agreed to the privacy notice, the times of your consent and of its withdrawal are kept.',
        )}
      </p>
      <Notice tone="warn" title={t("The school's contact record and its alerts stay")}>
        {t(
          "The school keeps your name, phone number and email as your child's contact, along with the attendance records, and you will still be alerted if your child is missing. To change that, ask the school office.",
        )}
      </Notice>
      <Reauthenticate>
        <LastStep stays={stays} />
      </Reauthenticate>
    </AccountCard>
  );
}

function LastStep({ stays }: { stays: boolean }): ReactElement {
  const client = useQueryClient();
  const remove = useMutation({
    mutationFn: () => api('DELETE /account'),
    onSuccess: async ({ message }) => {
      if (stays) await recheckSession();
      else forgetSession();
      toast.dismiss();
      toast.success(message);
    },
    // The confirmation may have lapsed, which brings its step back.
    onError: () => client.invalidateQueries({ queryKey: ACCOUNT_KEY }),
  });
  return (
    <>
      <Notice tone="good">{t('You have confirmed that it is you.')}</Notice>
      <Failure error={remove.error} unexplained={t('Your account was not deleted')} />
      <div className="flex flex-col gap-2 sm:flex-row">
        <ActionButton variant="danger" icon={Trash2} mutation={remove}>
          {stays ? t("Delete my parent's role") : t('Delete my account')}
        </ActionButton>
        <ButtonLink to={homeOf('parent')} variant="secondary">
          {t('Keep my account')}
        </ButtonLink>
      </div>
    </>
  );
}
