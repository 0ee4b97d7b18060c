import { Bus, Pencil, QrCode, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { BusView } from '#contracts/school/buses';
import { t } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { ButtonLink } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { CARDS_PATH } from '../../../lib/paths';
import { EditBusDialog, RemoveBusDialog } from './bus-dialogs';
import { CrewCard } from './crew-card';
import { BUS_SETUP_PATH } from './paths';
import { useBuses } from './queries';
import { RidersCard } from './riders-card';
import { StopsCard } from './stops-card';

export default function OneBusPage(): ReactElement {
  const { busId } = useParams();
  return (
    <>
      <BackLink to={BUS_SETUP_PATH} label={t('Set up buses')} />
      <Loaded query={useBuses()} failure={t('Failed to load the buses')} rows={5}>
        {(buses) => {
          const bus = buses.find(({ id }) => id === busId);
          return bus ? (
            <OneBus key={bus.id} bus={bus} />
          ) : (
            <EmptyState icon={Bus} title={t('There is no such bus')}>
              {t('A colleague may have removed this bus.')}
            </EmptyState>
          );
        }}
      </Loaded>
    </>
  );
}

function OneBus({ bus }: { bus: BusView }): ReactElement {
  return (
    <Page
      title={bus.name}
      lead={t('A run usually takes {{minutes}} minutes', { minutes: bus.usualMinutes })}
      aside={
        <DialogButton variant="secondary" icon={Pencil} label={t('Edit')}>
          {(close) => <EditBusDialog bus={bus} onClose={close} />}
        </DialogButton>
      }
    >
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[2fr_3fr] lg:gap-6">
        <div className="flex min-w-0 flex-col gap-4 lg:gap-6">
          <CrewCard bus={bus} />
          <StopsCard bus={bus} />
          <ButtonLink
            variant="quiet"
            icon={QrCode}
            className="self-start"
            to={`${CARDS_PATH}?bus=${bus.id}`}
          >
            {t('Print QR cards')}
          </ButtonLink>
        </div>
        <RidersCard bus={bus} />
      </div>
      <DialogButton
        variant="quiet"
        className="self-start"
        icon={Trash2}
        label={t('Remove the bus')}
      >
        {(close) => <RemoveBusDialog bus={bus} onClose={close} />}
      </DialogButton>
    </Page>
  );
}
