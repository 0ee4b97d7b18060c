import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { TextField } from '../../../components/field';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { ClassField } from '../roster/class-field';
import { AskingDialog, useAskingChange } from './asking-dialog';
import { contactErrors, draftOf, filledIn, inputOf } from './contact-drafts';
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
  const add = useAskingChange(
    { ...details, classId, joinedOn, contacts: filledIn(drafts) },
    (sent, confirmed) =>
      api('POST /students', {
        body: { ...sent, contacts: sent.contacts.map(inputOf), confirmed },
      }),
    t('{{name}} added', { name: details.name.trim() }),
    onClose,
  );
  const errors = fieldErrors(add.error);
  const ofContacts = contactErrors(add.error, add.sent?.contacts);

  return (
    <AskingDialog
      title={t('Add a pupil')}
      description={t("A name and a class are enough. A guardian's email lets alerts reach home.")}
      action={t('Add pupil')}
      change={add}
      errorIsShown={namesADetail(errors) || Boolean(errors.joinedOn) || ofContacts.size > 0}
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
    </AskingDialog>
  );
}
