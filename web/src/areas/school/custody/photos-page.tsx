import { useQuery } from '@tanstack/react-query';
import { ImageUp } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { PupilPhoto } from '#contracts/school/photos';
import { t } from '#domain/language';
import { OneOf } from '../../../components/choices';
import { Loaded } from '../../../components/loaded';
import { Page, Section } from '../../../components/page';
import { wholeList } from '../../../lib/api';
import { BackToRoster } from '../roster/back-to-roster';
import { PhotoBatch } from './photo-batch';
import { PhotoButton } from './photo-button';
import { PICTURE_TYPES } from './photo-field';
import { useSendPhotos } from './use-send-photos';

export default function PhotosPage(): ReactElement {
  const [files, setFiles] = useState<File[]>([]);
  const sending = useSendPhotos();
  const isSending = sending.progress !== null;
  const query = useQuery({
    queryKey: ['roster', 'photos'],
    queryFn: () => wholeList('GET /pupil-photos'),
    // Each photo that is saved would fetch the whole school again.
    enabled: !isSending,
    staleTime: 0,
  });
  const lead =
    query.data &&
    t('Pupils with a photo: {{number}} of {{total}}', {
      number: query.data.filter(({ photoId }) => photoId).length,
      total: query.data.length,
    });
  return (
    <Page title={t('Photos')} lead={lead} back={<BackToRoster />}>
      <Loaded query={query} failure={t('Failed to load the roster')}>
        {(pupils) => (
          <>
            <Section card title={t('Many at once')}>
              {!isSending && <PhotoDrop onFiles={setFiles} />}
              <PhotoBatch files={files} pupils={pupils} sending={sending} />
            </Section>
            {pupils.length > 0 && <ClassPhotos pupils={pupils} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

/** The input itself covers the box, so the browser handles dropped files as it does chosen ones. */
function PhotoDrop({ onFiles }: { onFiles: (files: File[]) => void }): ReactElement {
  return (
    <div className="relative flex flex-col items-center rounded-2xl border-2 border-dashed border-brand-200 bg-brand-50/50 px-4 py-6 text-center outline-brand-700 hover:bg-brand-50 has-focus-visible:outline-2">
      <ImageUp size={28} className="mb-2 text-brand-700" />
      <p className="font-semibold">{t('Choose photos, or drop them here')}</p>
      <p className="text-sm text-muted">
        {t(
          'Name each by admission number: 1234.jpg, or 1234 Asha Rao.jpg. You see the matches before anything is saved.',
        )}
      </p>
      <input
        type="file"
        multiple
        accept={PICTURE_TYPES}
        aria-label={t('Choose photos, or drop them here')}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise choosing the same files after renaming them might fire no change.
          target.value = '';
        }}
      />
    </div>
  );
}

function ClassPhotos({ pupils }: { pupils: PupilPhoto[] }): ReactElement {
  const names = [...new Set(pupils.map(({ className }) => className))];
  const [chosen, choose] = useState('');
  const shown = names.includes(chosen) ? chosen : (names[0] ?? '');
  return (
    <Section card title={t('Class by class')} lead={t('Tap a pupil to take or change a photo.')}>
      <div className="sm:w-60">
        <OneOf
          label={t('Class')}
          choices={names.map((value) => ({ value, label: value }))}
          value={shown}
          onChange={choose}
        />
      </div>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(5.5rem,1fr))] gap-x-2 gap-y-4">
        {pupils
          .filter(({ className }) => className === shown)
          .map(({ studentId, name, admissionNo, photoId }) => (
            <li
              key={studentId}
              className="flex flex-col items-center text-center text-sm leading-tight wrap-anywhere"
            >
              <PhotoButton of="students" id={studentId} name={name} photoId={photoId} />
              <span className="mt-2 font-semibold">{name}</span>
              <span className="text-muted">{admissionNo}</span>
            </li>
          ))}
      </ul>
    </Section>
  );
}
