import { Camera } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { ActionButton } from '../../../components/button';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { useAction, useSave } from '../../../lib/mutations';
import { useManagesSchool } from '../settings/queries';
import { Photo } from './photo';
import { PhotoField } from './photo-field';

interface Props {
  /** The kind of record that `id` names, as its route has it. */
  of: 'students' | 'contacts' | 'bars';
  id: string;
  name: string;
  photoId: string | null;
  size?: 'sm' | 'md' | 'lg';
}

/** A person's photo, which opens a dialog to change it. */
export function PhotoButton({ size = 'md', ...person }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const { name, photoId } = person;
  return (
    <>
      <button
        type="button"
        aria-label={
          photoId
            ? t('Change the photo of {{name}}', { name })
            : t('Add a photo of {{name}}', { name })
        }
        className="relative shrink-0 rounded-2xl"
        onClick={() => setOpen(true)}
      >
        <Photo id={photoId} name={name} size={size} />
        <span className="absolute -right-1.5 -bottom-1.5 grid size-6 place-items-center rounded-full border-2 border-white bg-brand-700 text-white">
          <Camera size={12} />
        </span>
      </button>
      {open && <PhotoDialog {...person} onClose={() => setOpen(false)} />}
    </>
  );
}

function PhotoDialog(props: Props & { onClose: () => void }): ReactElement {
  const { of, id, name, photoId, onClose } = props;
  const [file, setFile] = useState<File>();
  const manages = useManagesSchool();
  const params = { id };
  const save = useSave(
    ['roster'],
    async () => {
      if (!file) throw new Error(t('Please choose a photo'));
      await api(`PUT /${of}/:id/photo`, { params, form: { file } });
    },
    t('Photo saved'),
    onClose,
  );
  const remove = useAction(['roster'], () => api(`DELETE /${of}/:id/photo`, { params }), {
    done: t('Photo removed'),
    failure: t('The photo was not removed'),
    onDone: onClose,
  });
  return (
    <ActionDialog
      title={t('Photo of {{name}}', { name })}
      description={t('One face, from the front, in good light.')}
      action={t('Save photo')}
      mutation={save}
      fields={['file']}
      onClose={onClose}
      footer={
        manages &&
        photoId && (
          <ActionButton variant="quiet" mutation={remove}>
            {t('Remove photo')}
          </ActionButton>
        )
      }
    >
      <PhotoField
        name={name}
        photoId={photoId}
        error={fieldErrors(save.error).file}
        onChange={(chosen) => {
          setFile(chosen);
          save.reset();
        }}
      />
    </ActionDialog>
  );
}
