import type { ReactElement, ReactNode } from 'react';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { TextField } from '../../../components/field';
import type { Fields } from '../../../components/use-fields';

export const DETAILS = ['name', 'admissionNo', 'rollNo', 'dateOfBirth', 'pen', 'address'] as const;
type Details = Record<(typeof DETAILS)[number], string>;

export function detailsOf(pupil?: StudentDetail): Details {
  return Object.fromEntries(DETAILS.map((field) => [field, pupil?.[field] ?? ''])) as Details;
}

interface Props {
  form: Pick<Fields<Details>, 'bind'>;
  refusal: Error | null;
  today: string;
  /** Further fields, after the name. */
  children?: ReactNode;
}

export function DetailFields({ form, refusal, today, children }: Props): ReactElement {
  const bind = (field: keyof Details) => ({ autoComplete: 'off', ...form.bind(field, refusal) });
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
