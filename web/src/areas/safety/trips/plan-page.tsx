import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { Page } from '../../../components/page';
import { TRIPS_PATH } from '../../../lib/paths';
import { WithSchool } from '../../school/settings/with-school';
import { PlanForm } from './plan-form';

export default function PlanPage(): ReactElement {
  return (
    <Page
      title={t('Plan a trip')}
      lead={t('It leaves and returns on the same day.')}
      back={<BackLink to={TRIPS_PATH} label={t('Trips')} />}
    >
      <WithSchool>{({ school }) => <PlanForm school={school} />}</WithSchool>
    </Page>
  );
}
