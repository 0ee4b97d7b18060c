import type { ReactElement } from 'react';
import type { AudienceInput } from '#contracts/school/circulars';
import type { ClassView } from '#contracts/school/roster';
import { t } from '#domain/language';
import { OneOf, SomeOf } from '../../../components/choices';
import { Tabs } from '../../../components/tabs';
import { choicesOf, useBuses } from '../buses/queries';
import { classChoices } from '../settings/class-names';
import { useShifts } from '../shifts/queries';

export interface Chosen {
  scope: 'school' | 'shift' | 'classes' | 'bus';
  classIds: string[];
  shiftId: string;
  busId: string;
}

/** Null until somebody is chosen. */
export function audienceOf({ scope, classIds, shiftId, busId }: Chosen): AudienceInput | null {
  if (scope === 'shift') return shiftId ? { shiftId } : null;
  if (scope === 'bus') return busId ? { busId } : null;
  if (scope === 'classes') return classIds.length > 0 ? { classIds } : null;
  return {};
}

const SCOPES = [
  { value: 'school', label: t('School') },
  { value: 'shift', label: t('Shift') },
  { value: 'classes', label: t('Classes') },
  { value: 'bus', label: t('Bus') },
] as const;

interface Props {
  classes: ClassView[];
  manages: boolean;
  value: Chosen;
  onChange: (chosen: Chosen) => void;
}

export function AudienceFields({ classes, manages, value, onChange }: Props): ReactElement {
  const shifts = useShifts().data?.items ?? [];
  const buses = useBuses().data ?? [];
  const isOffered = {
    school: true,
    shift: shifts.length > 1,
    classes: true,
    bus: buses.length > 0,
  };
  return (
    <>
      {manages && (
        <Tabs
          label={t('Whom it is for')}
          tabs={SCOPES.filter((scope) => isOffered[scope.value])}
          value={value.scope}
          onChange={(scope) =>
            onChange({ ...value, scope, shiftId: value.shiftId || (shifts[0]?.id ?? '') })
          }
        />
      )}
      {value.scope === 'shift' && (
        <OneOf
          label={t('Shift')}
          choices={shifts.map(({ id, name }) => ({ value: id, label: name }))}
          value={value.shiftId}
          onChange={(shiftId) => onChange({ ...value, shiftId })}
        />
      )}
      {value.scope === 'bus' && (
        <OneOf
          label={t('Bus')}
          choices={[{ value: '', label: t('Choose a bus') }, ...choicesOf(buses)]}
          value={value.busId}
          onChange={(busId) => onChange({ ...value, busId })}
        />
      )}
      {value.scope === 'classes' && (
        <SomeOf
          label={t('Classes')}
          choices={classChoices(classes)}
          value={value.classIds}
          onChange={(classIds) => onChange({ ...value, classIds })}
        />
      )}
    </>
  );
}
