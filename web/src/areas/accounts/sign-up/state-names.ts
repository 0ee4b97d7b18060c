import { locale, t } from '#domain/language';

/** From the English name, which is what is stored, to the name that is shown. */
const NAMES: Partial<Record<string, string>> = {
  'Andaman and Nicobar Islands': t('Andaman and Nicobar Islands'),
  'Andhra Pradesh': t('Andhra Pradesh'),
  'Arunachal Pradesh': t('Arunachal Pradesh'),
  Assam: t('Assam'),
  Bihar: t('Bihar'),
  Chandigarh: t('Chandigarh'),
  Chhattisgarh: t('Chhattisgarh'),
  'Dadra and Nagar Haveli and Daman and Diu': t('Dadra and Nagar Haveli and Daman and Diu'),
  Delhi: t('Delhi'),
  Goa: t('Goa'),
  Gujarat: t('Gujarat'),
  Haryana: t('Haryana'),
  'Himachal Pradesh': t('Himachal Pradesh'),
  'Jammu and Kashmir': t('Jammu and Kashmir'),
  Jharkhand: t('Jharkhand'),
  Karnataka: t('Karnataka'),
  Kerala: t('Kerala'),
  Ladakh: t('Ladakh'),
  Lakshadweep: t('Lakshadweep'),
  'Madhya Pradesh': t('Madhya Pradesh'),
  Maharashtra: t('Maharashtra'),
  Manipur: t('Manipur'),
  Meghalaya: t('Meghalaya'),
  Mizoram: t('Mizoram'),
  Nagaland: t('Nagaland'),
  Odisha: t('Odisha'),
  Puducherry: t('Puducherry'),
  Punjab: t('Punjab'),
  Rajasthan: t('Rajasthan'),
  Sikkim: t('Sikkim'),
  'Tamil Nadu': t('Tamil Nadu'),
  Telangana: t('Telangana'),
  Tripura: t('Tripura'),
  'Uttar Pradesh': t('Uttar Pradesh'),
  Uttarakhand: t('Uttarakhand'),
  'West Bengal': t('West Bengal'),
};

/** In the alphabetical order of the reader's language. */
export function stateChoices(states: string[]): { value: string; label: string }[] {
  return states
    .map((value) => ({ value, label: NAMES[value] ?? value }))
    .sort((one, other) => one.label.localeCompare(other.label, locale()));
}
