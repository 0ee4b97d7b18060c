import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { BusView, Rider } from '#contracts/school/buses';
import { plural, t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Select } from '../../../components/choices';
import { DialogButton } from '../../../components/dialog-button';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { useAction, useSave } from '../../../lib/mutations';
import { useList } from '../../../lib/queries';
import { AddRidersDialog } from './add-riders-dialog';
import type { BusDialogProps } from './bus-dialogs';
import { choicesOf } from './queries';
import { Tick } from './tick-list';

export function RidersCard({ bus }: { bus: BusView }): ReactElement {
  const query = useList(['buses', 'riders', bus.id], 'GET /bus-riders', {
    query: { busId: bus.id },
  });
  return (
    <Section
      card
      title={t('Riders')}
      lead={plural('{{count}} rider', '{{count}} riders', bus.riders)}
      aside={
        <DialogButton icon={Plus} label={t('Add riders')}>
          {(close) => <AddRidersDialog bus={bus} onClose={close} />}
        </DialogButton>
      }
    >
      <Loaded query={query} failure={t('Failed to load the riders')} rows={4}>
        {(riders) => <Riders bus={bus} riders={riders} />}
      </Loaded>
    </Section>
  );
}

function Riders({ bus, riders }: { bus: BusView; riders: Rider[] }): ReactElement {
  const [ticked, setTicked] = useState<string[]>([]);
  const chosen = riders.filter(({ studentId }) => ticked.includes(studentId));
  const stopOf = ({ toSchool, home }: Rider) =>
    (toSchool?.busId === bus.id ? toSchool : home)?.stopId;
  const groups = [{ id: null, name: t('No stop chosen') }, ...bus.stops]
    .map((stop) => ({ ...stop, own: riders.filter((rider) => stopOf(rider) === stop.id) }))
    .filter(({ own }) => own.length > 0);
  return (
    <>
      <p className="text-sm leading-snug text-muted">
        {riders.length > 0
          ? t('Tick riders to change their stop, or to take them off the bus.')
          : t('Nobody rides this bus yet.')}
      </p>
      {groups.map(({ id, name, own }) => (
        <div key={id}>
          {bus.stops.length > 0 && <h3 className="mb-1 font-bold">{name}</h3>}
          <ul className="divide-y divide-line overflow-hidden rounded-xl border border-line">
            {own.map((rider) => (
              <Tick
                key={rider.studentId}
                line={{ id: rider.studentId, name: rider.name, note: noteOn(rider, bus.id) }}
                value={ticked}
                onChange={setTicked}
              />
            ))}
          </ul>
        </div>
      ))}
      {chosen.length > 0 && <Actions bus={bus} chosen={chosen} onDone={() => setTicked([])} />}
    </>
  );
}

function noteOn({ className, toSchool, home }: Rider, busId: string): string {
  if (home?.busId !== busId) return `${className} · ${t('To school only')}`;
  if (toSchool?.busId !== busId) return `${className} · ${t('Home only')}`;
  if (!home.stop || home.stopId === toSchool.stopId) return className;
  return `${className} · ${t('Gets off at {{stop}}', { stop: home.stop })}`;
}

interface ActionProps {
  bus: BusView;
  chosen: Rider[];
  onDone: () => void;
}

function Actions({ bus, chosen, onDone }: ActionProps): ReactElement {
  // Each keeps the directions in which she rides this bus.
  async function moveTo(stopId: string): Promise<void> {
    for (const [way, direction] of [
      ['toSchool', 'to-school'],
      ['home', 'home'],
    ] as const) {
      const riding = chosen.filter((rider) => rider[way]?.busId === bus.id);
      const body = {
        studentIds: riding.map((each) => each.studentId),
        stopId,
        directions: [direction],
      };
      await api('POST /buses/:id/riders', { params: { id: bus.id }, body });
    }
  }
  const move = useAction(['buses'], moveTo, {
    done: t('Their stop is changed'),
    failure: t('Their stop was not changed'),
    onDone,
  });
  return (
    <div className="sticky bottom-3 flex flex-wrap items-center gap-2 rounded-2xl border border-brand-200 bg-white p-3 shadow-float">
      <p className="grow font-semibold max-sm:w-full">
        {plural('{{count}} rider ticked', '{{count}} riders ticked', chosen.length)}
      </p>
      {bus.stops.length > 0 && (
        <Select
          aria-label={t('Move to a stop')}
          className="w-auto min-w-0 flex-1"
          choices={[{ value: '', label: t('Move to a stop') }, ...choicesOf(bus.stops)]}
          value=""
          disabled={move.isPending}
          onChange={move.mutate}
        />
      )}
      <DialogButton variant="secondary" label={t('Take off')}>
        {(close) => <TakeOffDialog bus={bus} chosen={chosen} onDone={onDone} onClose={close} />}
      </DialogButton>
    </div>
  );
}

function TakeOffDialog({
  bus,
  chosen,
  onDone,
  onClose,
}: ActionProps & BusDialogProps): ReactElement {
  const body = { studentIds: chosen.map(({ studentId }) => studentId) };
  const remove = useSave(
    ['roster'],
    () => api('POST /buses/:id/riders/removal', { params: { id: bus.id }, body }),
    t('Taken off {{name}}', { name: bus.name }),
    onDone,
  );
  return (
    <ActionDialog
      title={t('Take them off {{name}}?', { name: bus.name })}
      description={chosen.map(({ name }) => name).join(', ')}
      action={t('Take off')}
      danger
      mutation={remove}
      onClose={onClose}
    />
  );
}
