import { type ReactElement, useState } from 'react';
import type { BusView, Ride, Rides } from '#contracts/school/buses';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Checkbox } from '../../../components/checkbox';
import { OneOf } from '../../../components/choices';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { EditButton } from '../pupils/edit-button';
import { standingOf } from '../pupils/standing';
import { choicesOf, useBuses, useRides } from './queries';
import RideLines from './ride-lines';

/** On a pupil's page, in a school that has buses. */
export function RidesCard(props: { pupil: StudentDetail; manages: boolean }): ReactElement | null {
  const { pupil, manages } = props;
  const rides = useRides(pupil.id).data;
  const [editing, setEditing] = useState(false);
  if (!rides?.hasBuses || standingOf(pupil).hasLeft) return null;
  const edit = manages && (
    <EditButton label={t('Edit bus and stop')} onClick={() => setEditing(true)} />
  );
  return (
    <Section card title={t('Bus')} aside={edit}>
      <RideLines studentId={pupil.id} />
      {!rides.toSchool && !rides.home && <p className="text-muted">{t('Rides no school bus.')}</p>}
      {editing && <RidesDialog pupil={pupil} rides={rides} onClose={() => setEditing(false)} />}
    </Section>
  );
}

type Seat = Pick<Ride, 'busId' | 'stopId'> | null;

const seatOf = (ride: Ride | null): Seat => ride && { busId: ride.busId, stopId: ride.stopId };

function RidesDialog(props: {
  pupil: StudentDetail;
  rides: Rides;
  onClose: () => void;
}): ReactElement {
  const { pupil, rides, onClose } = props;
  const [toSchool, setToSchool] = useState(seatOf(rides.toSchool));
  const [home, setHome] = useState(seatOf(rides.home));
  const [isSame, setSame] = useState(
    toSchool?.busId === home?.busId && toSchool?.stopId === home?.stopId,
  );
  const body = { toSchool, home: isSame ? toSchool : home };
  const save = useSave(
    ['roster'],
    () => api('PATCH /students/:id/bus', { params: { id: pupil.id }, body }),
    t('Details saved'),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Bus of {{name}}', { name: pupil.name })}
      description={t('At the stop, a child must be met, unless their way home is to go alone.')}
      action={t('Save')}
      mutation={save}
      onClose={onClose}
    >
      <Loaded query={useBuses()} failure={t('Failed to load the buses')} rows={2}>
        {(buses) => (
          <>
            <SeatFields
              label={t('Bus to school')}
              buses={buses}
              value={toSchool}
              onChange={setToSchool}
            />
            <label className="flex min-h-11 cursor-pointer items-center gap-2 leading-tight">
              <Checkbox checked={isSame} onChange={setSame} />
              {t('The same on the way home')}
            </label>
            {!isSame && (
              <SeatFields label={t('Bus home')} buses={buses} value={home} onChange={setHome} />
            )}
          </>
        )}
      </Loaded>
    </ActionDialog>
  );
}

interface SeatProps {
  label: string;
  buses: BusView[];
  value: Seat;
  onChange: (seat: Seat) => void;
}

function SeatFields({ label, buses, value, onChange }: SeatProps): ReactElement {
  const stops = buses.find(({ id }) => id === value?.busId)?.stops ?? [];
  return (
    <div role="group" aria-label={label} className="grid auto-cols-fr grid-flow-col gap-3">
      <OneOf
        label={label}
        choices={[{ value: '', label: t('No school bus') }, ...choicesOf(buses)]}
        value={value?.busId ?? ''}
        onChange={(busId) => onChange(busId ? { busId, stopId: null } : null)}
      />
      {value && stops.length > 0 && (
        <OneOf
          label={t('Bus stop')}
          choices={[{ value: '', label: t('Choose later') }, ...choicesOf(stops)]}
          value={value.stopId ?? ''}
          onChange={(stopId) => onChange({ ...value, stopId: stopId || null })}
        />
      )}
    </div>
  );
}
