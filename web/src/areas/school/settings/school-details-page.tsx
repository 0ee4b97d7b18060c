import type { ReactElement } from 'react';
import { Link, Navigate } from 'react-router-dom';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { api } from '../../../lib/api';
import { OWN_DATA_PATH } from '../../../lib/paths';
import { refetchStale } from '../../../lib/query-client';
import { recheckSession, useSession } from '../../../lib/session';
import { PlaceFields } from '../../accounts/sign-up/place-fields';
import { SchoolFields } from '../../accounts/sign-up/school-fields';
import type { Values } from '../../accounts/sign-up/sign-up-values';
import { useSchool } from './queries';
import { AccountCard } from '../../accounts/own-account/account-card';
import { DetailsForm } from '../../accounts/own-account/details-form';

async function save(edits: Partial<Values>): Promise<void> {
  await api('PATCH /school', { body: edits });
  // An account that goes by the school's name is renamed with it.
  await Promise.all([refetchStale('school'), recheckSession()]);
}

export default function SchoolDetailsPage(): ReactElement {
  const isHead = useSession().user?.role === 'head';
  return isHead ? <SchoolDetails /> : <Navigate to="/account" replace />;
}

function SchoolDetails(): ReactElement {
  return (
    <AccountCard
      title={t('School Details')}
      lead={t("Shown in search and on the school's public page")}
    >
      <Loaded query={useSchool()} failure={t('Failed to load the school')} rows={5}>
        {({ name, principalName, address, phone, estdYear, state, city }) => (
          <DetailsForm
            saved={{ name, principalName, address, phone, estdYear: String(estdYear), state, city }}
            save={save}
          >
            {(form) => (
              <>
                <SchoolFields form={form} />
                <PlaceFields form={form} />
              </>
            )}
          </DetailsForm>
        )}
      </Loaded>
      <Link to={OWN_DATA_PATH} className="link -mb-2 flex min-h-11 items-center self-start">
        {t("Export the school's data")}
      </Link>
    </AccountCard>
  );
}
