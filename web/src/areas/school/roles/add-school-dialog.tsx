import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { t } from '#domain/language';
import { atSchool } from '#domain/messages/subject-path';
import { ActionDialog } from '../../../components/action-dialog';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { recheckSession } from '../../../lib/session';
import { PlaceFields } from '../../accounts/sign-up/place-fields';
import { SchoolFields } from '../../accounts/sign-up/school-fields';
import { BLANK } from '../../accounts/sign-up/sign-up-values';

const FIELDS = ['name', 'principalName', 'address', 'phone', 'estdYear', 'state', 'city'];

export function AddSchoolDialog({ onClose }: { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const fields = useFields(BLANK);
  const { name, principalName, address, phone, estdYear, state, city } = fields.values;
  const add = useMutation({
    async mutationFn() {
      const body = { name, principalName, address, phone, estdYear, state, city };
      const { id } = await api('POST /account/schools', { body });
      await recheckSession();
      return id;
    },
    onSuccess: (school) => navigate(atSchool('overview', { school })),
  });
  const form: typeof fields = { ...fields, bind: (field) => fields.bind(field, add.error) };
  return (
    <ActionDialog
      title={t('Add another school')}
      description={t(
        'You will be its head, and can set it up at once. Its families get alerts once the Haazir admin has approved it.',
      )}
      action={t('Add the school')}
      mutation={add}
      fields={FIELDS}
      focusRefused
      onClose={onClose}
    >
      <SchoolFields form={form} />
      <PlaceFields form={form} />
    </ActionDialog>
  );
}
