import { Bus, ChevronRight, Plus, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { BusView } from '#contracts/school/buses';
import { plural, t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { ButtonLink } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { BackToRoster } from '../roster/back-to-roster';
import { ROSTER_PATH } from '../roster/paths';
import { NewBusDialog } from './bus-dialogs';
import { busSetupPath } from './paths';
import { useBuses } from './queries';

export default function BusSetupPage(): ReactElement {
  const query = useBuses();
  const actions = (
    <div className="flex flex-wrap justify-center gap-2 max-sm:w-full max-sm:*:grow">
      <DialogButton icon={Plus} label={t('Add a bus')}>
        {(close) => <NewBusDialog onClose={close} />}
      </DialogButton>
      <ButtonLink variant="secondary" icon={Upload} to={`${ROSTER_PATH}/import`}>
        {t('Import from the roster file')}
      </ButtonLink>
    </div>
  );
  return (
    <Page
      title={t('Set up buses')}
      lead={t("Each bus's stops, riders and crew")}
      back={<BackToRoster />}
      aside={Boolean(query.data?.length) && actions}
    >
      <Loaded query={query} failure={t('Failed to load the buses')} rows={3}>
        {(buses) =>
          buses.length === 0 ? (
            <EmptyState icon={Bus} title={t('No buses yet')} action={actions}>
              {t(
                'An attendant ticks each child on and off, on an ordinary phone. If your list of pupils has a column for the bus and one for the stop, importing it sets them all up.',
              )}
            </EmptyState>
          ) : (
            <ul className="grid grid-cols-1 gap-3 md:grid-cols-2 xl:grid-cols-3">
              {buses.map((bus) => (
                <BusLine key={bus.id} bus={bus} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}

function BusLine({ bus: { id, name, riders, stops, crew } }: { bus: BusView }): ReactElement {
  return (
    <li>
      <Link
        to={busSetupPath(id)}
        className="card flex h-full items-center gap-3 p-4 hover:bg-brand-50"
      >
        <Bus size={24} className="shrink-0 text-brand-700" />
        <div className="min-w-0 flex-1 leading-snug">
          <h2 className="text-lg font-bold">{name}</h2>
          <p className="text-sm text-muted">
            {plural('{{count}} rider', '{{count}} riders', riders)} ·{' '}
            {plural('{{count}} stop', '{{count}} stops', stops.length)}
          </p>
          <p className="text-sm">{crew.map((member) => member.name).join(', ')}</p>
        </div>
        {crew.length === 0 && <Badge tone="warn">{t('No crew')}</Badge>}
        <ChevronRight size={20} className="shrink-0 text-muted" />
      </Link>
    </li>
  );
}
