import { Bus, Settings } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { useNow } from '../../../lib/time';
import { BUS_SETUP_PATH } from '../../school/buses/paths';
import { BusCard } from './bus-card';
import { FleetSummary } from './fleet-summary';
import { useFleet } from './queries';
import { byUrgency } from './states';

export default function FleetPage(): ReactElement {
  const fleet = useFleet('buses');
  const { items = [], date = '', timeZone = '' } = fleet.data ?? {};
  const moment = { today: date, now: useNow(), timeZone };
  const setUp = (
    <ButtonLink variant="secondary" icon={Settings} to={BUS_SETUP_PATH}>
      {t('Set up buses')}
    </ButtonLink>
  );
  return (
    <Page
      title={t('Buses')}
      lead={items.length > 0 && <FleetSummary buses={items} moment={moment} />}
      aside={items.length > 0 && setUp}
    >
      <Loaded query={fleet} failure={t('The buses could not be loaded')}>
        {() =>
          items.length === 0 ? (
            <EmptyState icon={Bus} title={t('No buses yet')} action={setUp}>
              {t('Once a bus has riders and a crew, this page shows its runs as they happen.')}
            </EmptyState>
          ) : (
            <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 2xl:grid-cols-3">
              {byUrgency(items, moment).map((bus) => (
                <BusCard key={bus.id} bus={bus} moment={moment} />
              ))}
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
