import { MapPinned, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { Tabs } from '../../../components/tabs';
import { api } from '../../../lib/api';
import { TRIPS_PATH } from '../../../lib/paths';
import { useSchoolOrKept } from '../../attendance/registers/queries';
import { useManagesSchool } from '../../school/settings/queries';
import { useTrips } from './use-trips';
import { TripLine, TripLines } from './trip-line';

const FAILURE = t('The trips could not be loaded');
const CURRENT = t('Today and coming');
const PAST = t('Past trips');

export default function TripsPage(): ReactElement {
  const manages = useManagesSchool();
  const [when, setWhen] = useState<'current' | 'past'>('current');
  const school = useSchoolOrKept();
  const plan = (
    <ButtonLink icon={Plus} to={`${TRIPS_PATH}/new`} className="max-sm:w-full">
      {t('Plan a trip')}
    </ButtonLink>
  );
  return (
    <Page
      title={t('Trips')}
      lead={t('Who may go, who went, and who is back.')}
      aside={manages && plan}
    >
      <div className="flex max-w-3xl flex-col gap-4">
        <Tabs
          label={t('Trips')}
          tabs={[
            { value: 'current', label: CURRENT },
            { value: 'past', label: PAST },
          ]}
          value={when}
          onChange={setWhen}
        />
        {when === 'current' ? (
          <Loaded query={school} failure={FAILURE}>
            {({ today }) => <Current today={today} manages={manages} />}
          </Loaded>
        ) : (
          <PagedList
            label={PAST}
            queryKey={['trips', 'past']}
            fetchPage={(page) => api('GET /trips', { query: { ...page, when } })}
            failure={FAILURE}
            empty={t('There has been no trip yet.')}
          >
            {(trip) => <TripLine trip={trip} />}
          </PagedList>
        )}
      </div>
    </Page>
  );
}

function Current({ today, manages }: { today: string; manages: boolean }): ReactElement {
  return (
    <Loaded query={useTrips(today)} failure={FAILURE}>
      {(trips) =>
        trips.length > 0 ? (
          <TripLines trips={trips} label={CURRENT} />
        ) : (
          <EmptyState icon={MapPinned} title={t('No trip is planned')}>
            {manages
              ? t(
                  'Plan one to ask the families for consent. Its leader counts the children out and back, with or without a signal.',
                )
              : t('The office plans trips. Those that you lead show here.')}
          </EmptyState>
        )
      }
    </Loaded>
  );
}
