import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { Field, SelectField, TextField } from '../../components/field';
import { CITIES, STATES } from './places';
import type { BoundForm } from './sign-up-values';
import { stateChoices } from './state-names';

const ANOTHER = t('Another town');

export function PlaceFields({ form: { values, edit, bind } }: { form: BoundForm }): ReactElement {
  const { state = '', city = '' } = values;
  const states = stateChoices(state && !STATES.includes(state) ? [state, ...STATES] : STATES);
  const cities = CITIES[state] ?? [];
  const [typing, setTyping] = useState(city !== '' && !cities.includes(city));
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label={t('State')} error={bind('state').error}>
          {(control) => (
            <select
              {...control}
              required
              className="control"
              value={state}
              onChange={({ target }) => {
                setTyping(false);
                edit({ state: target.value, city: '' });
              }}
            >
              <option value="">{t('Select State')}</option>
              {states.map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </Field>
        <SelectField
          label={t('City')}
          placeholder={state ? t('Select City') : t('First select a state')}
          options={[...cities, ANOTHER]}
          disabled={!state}
          required
          value={typing ? ANOTHER : city}
          error={typing ? undefined : bind('city').error}
          onChange={(chosen) => {
            setTyping(chosen === ANOTHER);
            edit({ city: chosen === ANOTHER ? '' : chosen });
          }}
        />
      </div>
      {typing && <TextField label={t('Town')} autoComplete="address-level2" {...bind('city')} />}
    </>
  );
}
