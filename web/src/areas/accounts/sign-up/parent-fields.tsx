import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { GRADES, SECTIONS } from '#domain/grades';
import { t } from '#domain/language';
import { SelectField } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { FixedField } from '../../../components/fixed-field';
import type { Fields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { PHONE } from '../../../lib/phone';
import { SchoolSearch } from './school-search';
import type { Values } from './sign-up-values';

export function ParentFields({ form: { bind } }: { form: Fields<Values> }): ReactElement {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField label={t('Full Name')} autoComplete="name" required {...bind('name')} />
      <TextField {...PHONE} required {...bind('phone')} />
    </div>
  );
}

/** An invitation names its own pupil, so these are shown and cannot be changed. */
export function InvitedChildFields({ values }: { values: Values }): ReactElement {
  const fixed = (label: string, name: keyof Values): ReactElement => (
    <FixedField label={label} value={values[name]} />
  );
  return (
    <>
      {fixed(t('School'), 'schoolName')}
      {fixed(t("Child's Name"), 'childName')}
      <div className="grid grid-cols-2 gap-4">
        {fixed(t("Child's Class"), 'childClass')}
        {fixed(t('Section'), 'childSection')}
      </div>
    </>
  );
}

export function ChildFields({
  form: { values, edit, bind },
}: {
  form: Fields<Values>;
}): ReactElement {
  const { schoolId } = values;
  const own = useQuery({
    queryKey: ['sections', schoolId],
    queryFn: () => api('GET /schools/:id/sections', { params: { id: schoolId } }),
    enabled: schoolId !== '',
  });
  // A section chosen for an earlier school stays listed, so that the form shows what it will send.
  const sections = new Set([...SECTIONS, ...(own.data?.items ?? []), values.childSection]);
  sections.delete('');
  return (
    <>
      <SchoolSearch
        selected={values.schoolName}
        error={bind('schoolId').error}
        onSelect={(school) => edit({ schoolId: school?.id ?? '', schoolName: school?.name ?? '' })}
      />
      <TextField
        label={t("Child's Name")}
        maxLength={100}
        autoComplete="off"
        required
        {...bind('childName')}
      />
      <div className="grid grid-cols-2 gap-4">
        <SelectField
          label={t("Child's Class")}
          placeholder={t('Select Class')}
          options={GRADES}
          required
          {...bind('childClass')}
        />
        <SelectField
          label={t('Section')}
          placeholder={t('Select Section')}
          options={[...sections]}
          required
          {...bind('childSection')}
        />
      </div>
    </>
  );
}
