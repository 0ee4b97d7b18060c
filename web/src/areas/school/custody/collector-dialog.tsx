import { type ReactElement, useRef, useState } from 'react';
import type { CollectorView } from '#contracts/school/collectors';
import { t } from '#domain/language';
import { TextField } from '../../../components/field';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { AskingDialog, type PupilDialogProps, useAskingChange } from '../pupils/asking-dialog';
import { PhotoField } from './photo-field';

interface Props extends PupilDialogProps {
  /** Left out for a new one. */
  collector?: CollectorView;
  isParent: boolean;
}

export function CollectorDialog({ pupil, collector, isParent, onClose }: Props): ReactElement {
  const form = useFields({
    name: collector?.name ?? '',
    relation: collector?.relation ?? '',
    phone: collector?.phone ?? '',
  });
  const [file, setFile] = useState<File>();
  // If the photo of a new collector is refused, the next try must not add them again.
  const savedId = useRef(collector?.id);

  async function send(details: typeof form.values, confirmed: boolean): Promise<void> {
    const ofPupil = { params: { id: pupil.id } };
    const body = { ...details, confirmed };
    if (savedId.current) {
      await api('PATCH /collectors/:id', { params: { id: savedId.current }, body });
    } else if (isParent) {
      if (!file) throw new Error(t('Please choose a photo'));
      await api('POST /students/:id/proposed-collectors', {
        ...ofPupil,
        form: { ...details, file },
      });
      return;
    } else {
      savedId.current = (await api('POST /students/:id/collectors', { ...ofPupil, body })).id;
    }
    if (file)
      await api('PUT /collectors/:id/photo', { params: { id: savedId.current }, form: { file } });
  }
  const isProposal = isParent && !collector;
  const done = isProposal ? t('Sent to the school office') : t('Details saved');
  const save = useAskingChange(form.values, send, done, onClose);

  const values = { pupil: pupil.name };
  const forParent = collector
    ? t('After any change, they cannot collect {{pupil}} until the office approves again.', values)
    : t(
        'They can collect {{pupil}} once the school office approves. The gate goes by this photo.',
        values,
      );
  const adding = isParent ? t('Propose somebody') : t('Add a collector');
  return (
    <AskingDialog
      title={collector ? t('Edit {{name}}', { name: collector.name }) : adding}
      description={
        isParent
          ? forParent
          : t('An adult who may collect {{pupil}}. The guardians are told.', values)
      }
      action={isParent ? t('Send for approval') : t('Save details')}
      change={save}
      fields={['name', 'relation', 'phone', 'file']}
      onClose={onClose}
    >
      <PhotoField
        name={form.values.name}
        photoId={collector?.photoId ?? null}
        error={fieldErrors(save.error).file}
        onChange={setFile}
      />
      <TextField
        label={t('Full name')}
        required
        maxLength={100}
        autoComplete="off"
        {...form.bind('name', save.error)}
      />
      <TextField
        label={t('Relation to the child')}
        hint={t('Such as aunt, neighbour or driver')}
        maxLength={50}
        {...form.bind('relation', save.error)}
      />
      <TextField
        label={t('Phone (optional)')}
        type="tel"
        inputMode="numeric"
        autoComplete="off"
        {...form.bind('phone', save.error)}
      />
    </AskingDialog>
  );
}
