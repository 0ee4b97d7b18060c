import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { FoundSchool } from '#contracts/accounts/accounts';
import { GRADES, SECTIONS } from '#domain/grades';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { SelectField, TextField } from '../../../components/field';
import { api } from '../../../lib/api';
import { SchoolSearch } from '../../accounts/sign-up/school-search';
import { useAddChild } from './use-add-child';

export function AddChildDialog({
  title,
  onClose,
}: {
  title: string;
  onClose: () => void;
}): ReactElement {
  const [school, setSchool] = useState<FoundSchool | null>(null);
  const [childName, setChildName] = useState('');
  const [childClass, setChildClass] = useState('');
  const [childSection, setChildSection] = useState('');
  const [tried, setTried] = useState(false);
  const schoolId = school?.id ?? '';
  const own = useQuery({
    queryKey: ['sections', schoolId],
    queryFn: () => api('GET /schools/:id/sections', { params: { id: schoolId } }),
    enabled: schoolId !== '',
  });
  const sections = new Set([...SECTIONS, ...(own.data?.items ?? []), childSection]);
  sections.delete('');
  const add = useAddChild(onClose);

  function mutate(): void {
    setTried(true);
    if (school) add.mutate({ schoolId, childName, childClass, childSection });
  }

  return (
    <ActionDialog
      title={title}
      description={t(
        'In any school on Haazir. Unless it has your email on record, the school checks who you are first.',
      )}
      action={t('Add child')}
      mutation={{ ...add, mutate }}
      onClose={onClose}
      footer={
        <Link to="/join" className="link -mb-2 py-2.5 text-center">
          {t('I have a slip from the school')}
        </Link>
      }
    >
      <SchoolSearch
        selected={school?.name ?? ''}
        error={tried && !school ? t('Choose a school from the search') : undefined}
        onSelect={setSchool}
      />
      <TextField
        label={t("Child's Name")}
        required
        maxLength={100}
        autoComplete="off"
        value={childName}
        onChange={setChildName}
      />
      <div className="grid grid-cols-2 gap-2">
        <SelectField
          label={t("Child's Class")}
          placeholder={t('Select Class')}
          required
          options={GRADES}
          value={childClass}
          onChange={setChildClass}
        />
        <SelectField
          label={t('Section')}
          placeholder={t('Select Section')}
          required
          options={[...sections]}
          value={childSection}
          onChange={setChildSection}
        />
      </div>
    </ActionDialog>
  );
}
