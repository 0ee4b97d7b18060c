import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { Page } from '../../../components/page';
import { tripPath } from './paths';
import { PlanForm } from './plan-form';
import { WithTrip } from './with-trip';

export default function ChangePage(): ReactElement {
  return (
    <WithTrip>
      {({ trip, school }) => (
        <Page
          title={t('Change the trip')}
          back={<BackLink to={tripPath(trip.id)} label={trip.name} />}
        >
          <PlanForm key={trip.id} school={school} trip={trip} />
        </Page>
      )}
    </WithTrip>
  );
}
