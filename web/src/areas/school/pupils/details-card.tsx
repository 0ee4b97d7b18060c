import { type ReactElement, useState } from 'react';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { Section } from '../../../components/page';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { formatDate } from '../../../lib/dates';
import { AskingDialog, useAskingChange, type PupilDialogProps } from './asking-dialog';
import { DetailFields, DETAILS, detailsOf } from './detail-fields';
import { EditButton } from './edit-button';

interface Props {
  pupil: StudentDetail;
  manages: boolean;
}

export function DetailsCard({ pupil, manages }: Props): ReactElement {
  const [editing, setEditing] = useState(false);
  const facts = {
    [t('Admission no.')]: pupil.admissionNo,
    [t('Roll no.')]: pupil.rollNo,
    [t('Date of birth')]: pupil.dateOfBirth && formatDate(pupil.dateOfBirth),
    [t('PEN (UDISE+)')]: pupil.pen,
    [t('Address')]: pupil.address,
  };
  const edit = manages && <EditButton label={t('Edit details')} onClick={() => setEditing(true)} />;
  return (
    <Section card title={t('Details')} aside={edit}>
      <dl className="grid grid-cols-2 gap-3 leading-snug *:last:col-span-2">
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <dt className="text-sm text-muted">{label}</dt>
            <dd className="font-semibold">{value ?? '–'}</dd>
          </div>
        ))}
      </dl>
      {editing && <DetailsDialog pupil={pupil} onClose={() => setEditing(false)} />}
    </Section>
  );
}

function DetailsDialog({ pupil, onClose }: PupilDialogProps): ReactElement {
  const form = useFields(detailsOf(pupil));
  const save = useAskingChange(
    form.values,
    (sent, confirmed) =>
      api('PATCH /students/:id', { params: { id: pupil.id }, body: { ...sent, confirmed } }),
    t('Details saved'),
    onClose,
  );
  return (
    <AskingDialog
      title={t('Details of {{name}}', { name: pupil.name })}
      description={t('To change the class, use Transfer.')}
      action={t('Save details')}
      change={save}
      fields={DETAILS}
      onClose={onClose}
    >
      <DetailFields form={form} refusal={save.error} today={pupil.school.today} />
    </AskingDialog>
  );
}
