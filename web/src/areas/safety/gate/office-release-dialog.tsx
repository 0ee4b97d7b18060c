import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { CheckField } from '../../../components/check-field';
import { OneOf } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { useSave } from '../../../lib/mutations';
import { newId } from '../../attendance/offline/post-sightings';
import { BarredAdults } from '../../school/custody/custody-adults';
import type { Visit } from './use-visit';

interface Props {
  visit: Visit;
  onClose: () => void;
  onDone: () => void;
}

export function OfficeReleaseDialog({
  visit: { claim, check },
  onClose,
  onDone,
}: Props): ReactElement {
  const { studentId, name, custody, collector } = check;
  const [values, setValues] = useState(() => ({
    id: newId(),
    to: collector?.id ?? claim.to ?? '',
    toName: '',
    reason: '',
    notBarred: false,
  }));
  const edit = (change: Partial<typeof values>): void => setValues({ ...values, ...change });
  const isOther = values.to === 'other';
  const release = useSave(
    ['issues'],
    (endsSearch: boolean) =>
      api('POST /gate/office-releases', {
        body: { ...values, studentId, endsSearch, toName: isOther ? values.toName : undefined },
      }),
    t('{{name}} is released', { name }),
    onDone,
  );
  const errors = fieldErrors(release.error);
  // A search may have begun since the pupil was opened.
  const endsSearch =
    check.away === 'missing' || errors.endsSearch !== undefined || release.variables === true;
  const hasBar = custody.adults.some(({ standing }) => standing === 'barred');
  const adults = custody.adults.filter(({ standing }) => standing !== 'barred');
  return (
    <ActionDialog
      title={t('Release {{name}}', { name })}
      description={t(
        'Your name and reason are recorded. If school is not over, every guardian is told.',
      )}
      action={endsSearch ? t('Release, and end the search') : t('Record the release')}
      mutation={{ ...release, mutate: () => release.mutate(endsSearch) }}
      fields={['toName', 'reason', 'endsSearch']}
      onClose={onClose}
    >
      <BarredAdults custody={custody} />
      <OneOf
        label={t('Who is collecting?')}
        required
        choices={[
          { value: '', label: t('Choose an adult') },
          ...adults.map((each) => ({ value: each.id, label: each.name ?? t('Guardian') })),
          { value: 'other', label: t('Somebody else') },
          { value: 'alone', label: t('Goes home alone') },
        ]}
        value={values.to}
        onChange={(to) => edit({ to })}
      />
      {isOther && (
        <TextField
          label={t('Their full name')}
          required
          maxLength={100}
          autoComplete="off"
          error={errors.toName}
          value={values.toName}
          onChange={(toName) => edit({ toName })}
        />
      )}
      {isOther && hasBar && (
        <CheckField
          label={t('This is none of the barred adults')}
          hint={t('I have compared the faces, or seen an identity card.')}
          value={values.notBarred}
          onChange={(notBarred) => edit({ notBarred })}
        />
      )}
      <TextField
        label={t('Reason')}
        required
        maxLength={200}
        error={errors.reason}
        value={values.reason}
        onChange={(reason) => edit({ reason })}
      />
      {endsSearch && (
        <Notice tone="danger">
          {t('The school is searching for {{name}}. This release ends the search.', { name })}
        </Notice>
      )}
    </ActionDialog>
  );
}
