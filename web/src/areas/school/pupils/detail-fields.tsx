import type { ReactElement, ReactNode } from 'react';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { TextField } from '../../../components/field';

const FIELDS = ['name', 'admissionNo', 'rollNo', 'dateOfBirth', 'pen', 'address'] as const;
export type Details = Record<(typeof FIELDS)[number], string>;

export function detailsOf(pupil?: StudentDetail): Details {
  return Object.fromEntries(FIELDS.map((field) => [field, pupil?.[field] ?? ''])) as Details;
}

export function namesADetail(errors: Partial<Details>): boolean {
  return FIELDS.some((field) => errors[field]);
}

interface Props {
  values: Details;
  errors: Partial<Details>;
  today: string;
  onChange: (values: Details) => void;
  /** Further fields, after the name. */
  children?: ReactNode;
}

export function DetailFields({ values, errors, today, onChange, children }: Props): ReactElement {
  const bind = (field: keyof Details) => ({
    autoComplete: 'off',
    value: values[field],
    error: errors[field],
    onChange: (value: string) => onChange({ ...values, [field]: value }),
  });
  return (
    <div className="grid grid-cols-2 gap-3 *:first:col-span-2 *:last:col-span-2">
      <TextField required label={t("Pupil's name")} maxLength={100} {...bind('name')} />
      {children}
      <TextField label={t('Admission no.')} maxLength={40} {...bind('admissionNo')} />
      <TextField label={t('Roll no.')} maxLength={20} {...bind('rollNo')} />
      <TextField type="date" label={t('Date of birth')} max={today} {...bind('dateOfBirth')} />
      <TextField label={t('PEN (UDISE+)')} maxLength={20} {...bind('pen')} />
      <TextField label={t('Address')} maxLength={300} {...bind('address')} />
    </div>
  );
}
