import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { TextField } from '../../components/field';
import { FormDialog } from '../../components/form-dialog';
import { api } from '../../lib/api';
import { fieldErrors } from '../../lib/api-error';
import { ClassField } from '../roster/class-field';
import { useRosterChange } from '../roster/queries';
import { type ContactDraft, contactErrors, draftOf, filledIn, inputOf } from './contact-drafts';
import { ContactFields } from './contact-fields';
import { DetailFields, detailsOf, namesADetail } from './detail-fields';

interface Props {
  today: string;
  classId: string | undefined;
  onClose: () => void;
}

export function AddPupilDialog({ today, classId: suggested, onClose }: Props): ReactElement {
  const [details, setDetails] = useState(detailsOf);
  const [classId, setClassId] = useState(suggested ?? '');
  const [joinedOn, setJoinedOn] = useState(today);
  const [drafts, setDrafts] = useState(() => [draftOf()]);
  const add = useRosterChange(
    (sent: ContactDraft[]) =>
      api('POST /students', {
        body: { ...details, classId, joinedOn, contacts: sent.map(inputOf) },
      }),
    t('{{name}} added', { name: details.name.trim() }),
    onClose,
  );
  const errors = fieldErrors(add.error);
  const ofContacts = contactErrors(add.error, add.variables);

  return (
    <FormDialog
      title={t('Add a pupil')}
      description={t("A name and a class are enough. A guardian's email lets alerts reach home.")}
      action={t('Add pupil')}
      status={add}
      errorIsShown={namesADetail(errors) || Boolean(errors.joinedOn) || ofContacts.size > 0}
      onSubmit={() => add.mutate(filledIn(drafts))}
      onClose={onClose}
    >
      <DetailFields values={details} errors={errors} today={today} onChange={setDetails}>
        <ClassField label={t('Class')} today={today} value={classId} onChange={setClassId} />
        <TextField
          required
          type="date"
          label={t('First day')}
          error={errors.joinedOn}
          value={joinedOn}
          onChange={setJoinedOn}
        />
      </DetailFields>
      <ContactFields drafts={drafts} errors={ofContacts} onChange={setDrafts} />
    </FormDialog>
  );
}
