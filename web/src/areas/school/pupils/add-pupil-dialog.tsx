import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { TextField } from '../../../components/field';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { ClassField } from '../roster/class-field';
import { AskingDialog, useAskingChange } from './asking-dialog';
import { contactErrors, contactFields, draftOf, filledIn, inputOf } from './contact-drafts';
import { ContactFields } from './contact-fields';
import { DetailFields, DETAILS, detailsOf } from './detail-fields';

interface Props {
  today: string;
  classId: string | undefined;
  onClose: () => void;
}

export function AddPupilDialog({ today, classId: suggested, onClose }: Props): ReactElement {
  const form = useFields({ ...detailsOf(), classId: suggested ?? '', joinedOn: today });
  const [drafts, setDrafts] = useState(() => [draftOf()]);
  const add = useAskingChange(
    { ...form.values, contacts: filledIn(drafts) },
    (sent, confirmed) =>
      api('POST /students', {
        body: { ...sent, contacts: sent.contacts.map(inputOf), confirmed },
      }),
    t('{{name}} added', { name: form.values.name.trim() }),
    onClose,
  );
  const ofContacts = contactErrors(add.error, add.sent?.contacts);

  return (
    <AskingDialog
      title={t('Add a pupil')}
      description={t("A name and a class are enough. A guardian's email lets alerts reach home.")}
      action={t('Add pupil')}
      change={add}
      fields={[...DETAILS, 'joinedOn', ...contactFields(add.sent?.contacts)]}
      onClose={onClose}
    >
      <DetailFields form={form} refusal={add.error} today={today}>
        <ClassField label={t('Class')} today={today} {...form.bind('classId')} />
        <TextField
          required
          type="date"
          label={t('First day')}
          {...form.bind('joinedOn', add.error)}
        />
      </DetailFields>
      <ContactFields drafts={drafts} errors={ofContacts} onChange={setDrafts} />
    </AskingDialog>
  );
}
