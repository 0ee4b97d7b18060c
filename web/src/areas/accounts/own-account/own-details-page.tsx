import { useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { TextField } from '../../../components/field';
import { Loaded } from '../../../components/loaded';
import { api } from '../../../lib/api';
import { changeEmailPathOf } from '../../../lib/paths';
import { noteAccount } from '../../../lib/session';
import { PHONE } from '../../../lib/phone';
import { MobileRow } from '../mobile/mobile-row';
import { PlaceFields } from '../sign-up/place-fields';
import type { Values } from '../sign-up/sign-up-values';
import { ACCOUNT_KEY, useAccount } from './use-account';
import { AccountCard } from './account-card';
import { DetailsForm } from './details-form';
import { PendingEmail } from './pending-email';

export default function OwnDetailsPage(): ReactElement {
  const client = useQueryClient();

  async function save({ name, phone, state, city }: Partial<Values>): Promise<void> {
    const account = await api('PATCH /account', { body: { name, phone, state, city } });
    client.setQueryData(ACCOUNT_KEY, account);
    noteAccount(account);
  }

  return (
    <AccountCard title={t('My Details')} lead={t('How you appear to others in Haazir')}>
      <Loaded query={useAccount()} failure={t('Failed to load your account')}>
        {(account) => {
          const { name, email, phone, mobile, state, city, userType, pendingEmail } = account;
          return (
            <>
              <div className="flex items-center justify-between gap-3 border-b border-line pb-4">
                <p className="min-w-0">
                  <span className="block text-sm font-semibold">{t('Email')}</span>
                  {email ?? <span className="text-muted">{t('No email')}</span>}
                </p>
                <ButtonLink
                  to={changeEmailPathOf(userType)}
                  variant="secondary"
                  aria-label={email ? t('Change your email') : undefined}
                >
                  {email ? t('Change') : t('Add an Email')}
                </ButtonLink>
              </div>
              {pendingEmail && <PendingEmail address={pendingEmail} />}
              <MobileRow account={account} />
              <DetailsForm
                saved={{ name, phone: phone ?? '', state: state ?? '', city: city ?? '' }}
                save={save}
              >
                {(form) => (
                  <>
                    <TextField
                      label={t('Full Name')}
                      autoComplete="name"
                      required
                      {...form.bind('name')}
                    />
                    {!mobile && <TextField {...PHONE} {...form.bind('phone')} />}
                    {userType === 'parent' && (
                      <>
                        <PlaceFields form={form} />
                        <p className="text-sm text-muted">
                          {t(
                            'The school keeps its own record of the number to call about your child. If yours has changed, tell the office too.',
                          )}
                        </p>
                      </>
                    )}
                  </>
                )}
              </DetailsForm>
            </>
          );
        }}
      </Loaded>
    </AccountCard>
  );
}
