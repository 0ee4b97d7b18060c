import { ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Directory } from '#contracts/safety/sightings';
import { t } from '#domain/language';
import { Checkbox } from '../../../components/checkbox';
import { cx } from '../../../lib/cx';

interface Props {
  classes: Directory['classes'];
  value: string[];
  error?: string;
  onChange: (studentIds: string[]) => void;
}

/** Whole classes with one tick, or single pupils from any of them. */
export function PupilChooser({ classes, value, error, onChange }: Props): ReactElement {
  const [openId, setOpenId] = useState<string>();
  const chosen = new Set(value);
  function set(ids: string[], isOn: boolean): void {
    onChange([...value.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])]);
  }
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-semibold">
        {t('Pupils: {{chosen}} chosen', { chosen: value.length })}
      </legend>
      <ul className="max-h-[26rem] divide-y divide-line overflow-y-auto rounded-xl border border-line">
        {classes.map(({ id, name, pupils }) => {
          const ids = pupils.map((pupil) => pupil.id);
          const some = ids.filter((each) => chosen.has(each)).length;
          const isAll = some > 0 && some === ids.length;
          return (
            <li key={id}>
              <div className={cx('flex items-center', some > 0 && 'bg-brand-50')}>
                <label className="flex min-h-11 flex-1 cursor-pointer items-center gap-3 pl-3 font-semibold">
                  <Checkbox
                    ref={(box) => {
                      if (box) box.indeterminate = some > 0 && !isAll;
                    }}
                    checked={isAll}
                    onChange={(isOn) => set(ids, isOn)}
                  />
                  {name}
                </label>
                <button
                  type="button"
                  aria-expanded={id === openId}
                  className="flex min-h-11 items-center gap-1 px-3 text-brand-700 -outline-offset-2"
                  onClick={() => setOpenId(id === openId ? undefined : id)}
                >
                  <span className="sr-only">{name}</span>{' '}
                  {t('{{some}} of {{all}} pupils', { some, all: ids.length })}
                  <ChevronDown size={18} className={cx(id === openId && 'rotate-180')} />
                </button>
              </div>
              {id === openId && (
                <div className="grid grid-cols-1 pl-8 sm:grid-cols-2">
                  {pupils.map((pupil) => (
                    <label
                      key={pupil.id}
                      className="flex min-h-11 cursor-pointer items-center gap-3 pr-3 leading-tight"
                    >
                      <Checkbox
                        checked={chosen.has(pupil.id)}
                        onChange={(isOn) => set([pupil.id], isOn)}
                      />
                      {pupil.rollNo ? `${pupil.name} (${pupil.rollNo})` : pupil.name}
                    </label>
                  ))}
                </div>
              )}
            </li>
          );
        })}
      </ul>
      {error && (
        <p role="alert" className="mt-1 text-sm text-danger-700 first-letter:uppercase">
          {error}
        </p>
      )}
    </fieldset>
  );
}
