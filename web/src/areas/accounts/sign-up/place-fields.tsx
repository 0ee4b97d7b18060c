import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { OneOf, SelectField } from '../../../components/choices';
import { TextField } from '../../../components/field';
import type { Fields } from '../../../components/use-fields';
import { CITIES, STATES } from './places';
import type { Values } from './sign-up-values';
import { stateChoices } from './state-names';

const ANOTHER = t('Another town');

export function PlaceFields({
  form: { values, edit, bind },
}: {
  form: Fields<Values>;
}): ReactElement {
  const { state, city } = values;
  const states = stateChoices(state && !STATES.includes(state) ? [state, ...STATES] : STATES);
  const cities = CITIES[state] ?? [];
  const [typing, setTyping] = useState(city !== '' && !cities.includes(city));
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <OneOf
          label={t('State')}
          required
          choices={[{ value: '', label: t('Select State') }, ...states]}
          value={state}
          error={bind('state').error}
          onChange={(chosen) => {
            setTyping(false);
            edit({ state: chosen, city: '' });
          }}
        />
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
      {typing && (
        <TextField label={t('Town')} autoComplete="address-level2" required {...bind('city')} />
      )}
    </>
  );
}
