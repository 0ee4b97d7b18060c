import { type ReactElement, useState } from 'react';
import type { Rider } from '#contracts/school/buses';
import { plural, t } from '#domain/language';
import type { Direction } from '#domain/school/buses';
import { ActionDialog } from '../../../components/action-dialog';
import { Button } from '../../../components/button';
import { OneOf, Select } from '../../../components/choices';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { SearchBox } from '../../../components/search-box';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { useList } from '../../../lib/queries';
import type { BusDialogProps } from './bus-dialogs';
import { choicesOf } from './queries';
import { TickList } from './tick-list';

const MOST_SHOWN = 100;
const WAYS = [
  { value: 'both', label: t('Both ways') },
  { value: 'to-school', label: t('To school only') },
  { value: 'home', label: t('Home only') },
] as const;

export function AddRidersDialog({ bus, onClose }: BusDialogProps): ReactElement {
  const query = useList(['buses', 'riders', 'everyone'], 'GET /bus-riders');
  const [studentIds, setStudentIds] = useState<string[]>([]);
  const [stopId, setStopId] = useState('');
  const [way, setWay] = useState<Direction | 'both'>('both');
  const body = {
    studentIds,
    stopId: stopId || undefined,
    directions: way === 'both' ? undefined : [way],
  };
  const add = useSave(
    ['roster'],
    () => api('POST /buses/:id/riders', { params: { id: bus.id }, body }),
    t('Added to {{name}}', { name: bus.name }),
    onClose,
  );
  const rides = ({ toSchool, home }: Rider) =>
    ({
      both: [toSchool, home],
      'to-school': [toSchool],
      home: [home],
    })[way];
  const leaving = (query.data ?? []).filter(
    (pupil) =>
      studentIds.includes(pupil.studentId) &&
      rides(pupil).some((ride) => ride && ride.busId !== bus.id),
  );
  return (
    <ActionDialog
      title={t('Add riders to {{name}}', { name: bus.name })}
      description={t('Ticks stay while you search again.')}
      action={
        studentIds.length > 0
          ? plural('Add {{count}} rider', 'Add {{count}} riders', studentIds.length)
          : t('Add riders')
      }
      mutation={add}
      onSubmit={() => studentIds.length > 0 && add.mutate()}
      onClose={onClose}
    >
      <Loaded query={query} failure={t('Failed to load the riders')} rows={4}>
        {(pupils) => <Picker pupils={pupils} value={studentIds} onChange={setStudentIds} />}
      </Loaded>
      <div className="grid auto-cols-fr grid-flow-col gap-3">
        {bus.stops.length > 0 && (
          <OneOf
            label={t('Bus stop')}
            choices={[{ value: '', label: t('Choose later') }, ...choicesOf(bus.stops)]}
            value={stopId}
            onChange={setStopId}
          />
        )}
        <OneOf label={t('They ride')} choices={WAYS} value={way} onChange={setWay} />
      </div>
      {leaving.length > 0 && (
        <Notice tone="warn">
          {t('These will leave another bus: {{names}}', {
            names: leaving.map(({ name }) => name).join(', '),
          })}
        </Notice>
      )}
    </ActionDialog>
  );
}

interface PickerProps {
  pupils: Rider[];
  value: string[];
  onChange: (ids: string[]) => void;
}

function Picker({ pupils, value, onChange }: PickerProps): ReactElement {
  const [search, setSearch] = useState('');
  const [className, setClassName] = useState('');
  const classes = [...new Set(pupils.map((pupil) => pupil.className))];
  const wanted = search.trim().toLowerCase();
  const found = pupils.filter(
    (pupil) =>
      (!className || pupil.className === className) && pupil.name.toLowerCase().includes(wanted),
  );
  const lines = found
    .slice(0, MOST_SHOWN)
    .map(({ studentId: id, name, className, toSchool, home }) => ({
      id,
      name,
      note: [className, ...new Set([toSchool?.bus, home?.bus])].filter(Boolean).join(' · '),
    }));
  const tickAll = (): void => onChange([...new Set([...value, ...lines.map(({ id }) => id)])]);
  return (
    <>
      {/* Enter in the search must not send a list that is half made. */}
      <div
        className="grid grid-cols-[3fr_2fr] gap-2"
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      >
        <SearchBox label={t('Name')} value={search} onChange={setSearch} />
        <Select
          aria-label={t('Class')}
          choices={[
            { value: '', label: t('All classes') },
            ...classes.map((each) => ({ value: each, label: each })),
          ]}
          value={className}
          onChange={setClassName}
        />
      </div>
      <TickList label={t('Pupils')} lines={lines} value={value} onChange={onChange} />
      {found.length > MOST_SHOWN ? (
        <p className="text-sm text-muted">{t('Search or choose a class to see the rest.')}</p>
      ) : (
        <Button variant="quiet" className="-my-3 self-start" onClick={tickAll}>
          {t('Tick all of these')}
        </Button>
      )}
    </>
  );
}
