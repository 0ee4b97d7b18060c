import { ListChecks, Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { MOST_ROLL_CALLS, type NamedTime } from '#domain/school/shifts';
import { Button, IconButton } from '../../../components/button';
import { Checkbox } from '../../../components/checkbox';
import { TextField } from '../../../components/field';

export type RollCallRow = NamedTime & { id?: string };

interface Props {
  value: RollCallRow[];
  /** Maharashtra's, if the shift's hours are known. */
  readyMade: NamedTime[] | null;
  errors: Partial<Record<string, string>>;
  onChange: (rows: RollCallRow[]) => void;
}

export function RollCallFields({ value, readyMade, errors, onChange }: Props): ReactElement {
  const replace = (at: number, ...by: RollCallRow[]): void =>
    onChange(value.flatMap((row, index) => (index === at ? by : row)));
  const setHomeTime = (at: number, isOn: boolean): void =>
    onChange(value.map((row, index) => ({ ...row, isHomeTime: isOn && index === at })));
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="text-sm font-semibold">{t('Roll calls')}</legend>
      <p className="text-sm text-muted">
        {t('Besides the morning register. A time that has already passed counts from tomorrow.')}
      </p>
      {value.map((row, index) => (
        <div
          key={index}
          role="group"
          aria-label={t('Roll call {{number}}', { number: index + 1 })}
          className="grid gap-x-3 gap-y-2 rounded-xl border border-line p-3 pb-1 sm:grid-cols-2"
        >
          <TextField
            label={t('Name')}
            placeholder={t('After lunch')}
            required
            maxLength={40}
            value={row.name}
            error={errors[`rollCalls.${index}.name`]}
            onChange={(name) => replace(index, { ...row, name })}
          />
          <TextField
            label={t('Time')}
            type="time"
            required
            value={row.time}
            error={errors[`rollCalls.${index}.time`]}
            onChange={(time) => replace(index, { ...row, time })}
          />
          <div className="col-span-full flex items-center gap-2">
            <label className="flex min-h-11 flex-1 cursor-pointer items-center gap-2 leading-tight">
              <Checkbox checked={row.isHomeTime} onChange={(isOn) => setHomeTime(index, isOn)} />
              {t('Pupils go home at this one')}
            </label>
            <IconButton
              icon={X}
              label={t('Remove this roll call')}
              onClick={() => replace(index)}
            />
          </div>
        </div>
      ))}
      {value.length === 0 && readyMade && (
        <Button variant="secondary" icon={ListChecks} onClick={() => onChange(readyMade)}>
          {t('Use three a day')}
        </Button>
      )}
      {value.length < MOST_ROLL_CALLS && (
        <Button
          variant="secondary"
          icon={Plus}
          onClick={() => onChange([...value, { name: '', time: '', isHomeTime: false }])}
        >
          {t('Add a roll call')}
        </Button>
      )}
    </fieldset>
  );
}
