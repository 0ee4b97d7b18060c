import { Upload } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import type { PupilPhoto } from '#contracts/school/photos';
import { plural, t } from '#domain/language';
import { matchPhotos, type PhotoMatch } from '#domain/school/photo-names';
import { Button } from '../../../components/button';
import { CheckField } from '../../../components/check-field';
import { Failure } from '../../../components/failure';
import { Notice } from '../../../components/notice';
import { Fold } from '../import/fold';
import { Photo } from './photo';
import type { Sending } from './use-send-photos';

function whyNot({ fault, pupils }: PhotoMatch<PupilPhoto>): string {
  const names = pupils.map(({ name }) => name).join(', ');
  if (fault === 'several-files')
    return t('Another file is also of {{names}}. Choose just one.', { names });
  if (fault === 'several-pupils') return t('The number fits several pupils: {{names}}', { names });
  if (fault === 'other-name')
    return t("The number is that of {{names}}, but the rest of the file's name is not.", { names });
  return t('No pupil has this admission number.');
}

interface Props {
  files: File[];
  pupils: PupilPhoto[];
  sending: Sending;
}

/** What will become of each chosen file, and then what became of it. */
export function PhotoBatch({ files, pupils, sending }: Props): ReactElement {
  const { outcomes, progress } = sending;
  const [replace, setReplace] = useState(false);
  const matches = useMemo(
    () =>
      matchPhotos(
        files.map(({ name }) => name),
        pupils,
      ),
    [files, pupils],
  );

  const faults: { file: File; text: string }[] = [];
  const saved: { file: File; text: string; photo: ReactNode }[] = [];
  const matched: (PupilPhoto & { file: File; text: string })[] = [];
  for (const [index, file] of files.entries()) {
    const match = matches[index] ?? { pupils: [] };
    const [pupil] = match.pupils;
    const outcome = outcomes.get(file);
    const text = pupil ? `${pupil.name} · ${pupil.className}` : '';
    if (!pupil || match.fault) faults.push({ file, text: whyNot(match) });
    else if (!outcome) matched.push({ ...pupil, file, text });
    else if ('refusal' in outcome) faults.push({ file, text: outcome.refusal });
    else
      saved.push({ file, text, photo: <Photo id={outcome.photoId} name={pupil.name} size="sm" /> });
  }
  const held = matched.filter(({ photoId }) => photoId);
  const due = matched.filter(({ photoId }) => replace || !photoId);

  if (progress) return <Progress {...progress} onStop={sending.stop} />;
  return (
    <>
      <Failure error={sending.error} title={t('Stopped before the end')} />
      {saved.length > 0 && (
        <Notice
          tone="good"
          title={plural('{{count}} photo saved', '{{count}} photos saved', saved.length)}
        />
      )}
      <Files
        warn
        title={t('Cannot be used ({{number}})', { number: faults.length })}
        rows={faults}
      />
      <Files title={t('Ready to save ({{number}})', { number: due.length })} rows={due} />
      {!replace && (
        <Files
          title={t('Pupil has a photo already ({{number}})', { number: held.length })}
          rows={held}
        />
      )}
      <Files title={t('Saved ({{number}})', { number: saved.length })} rows={saved} />
      {held.length > 0 && (
        <CheckField
          label={t('Replace the photos that pupils have')}
          hint={t('The old ones are erased')}
          value={replace}
          onChange={setReplace}
        />
      )}
      {due.length > 0 && (
        <Button icon={Upload} className="sm:self-start" onClick={() => sending.send(due)}>
          {plural('Save {{count}} photo', 'Save {{count}} photos', due.length)}
        </Button>
      )}
    </>
  );
}

interface FilesProps {
  title: string;
  warn?: boolean;
  rows: { file: File; text: string; photo?: ReactNode }[];
}

function Files({ title, warn, rows }: FilesProps): ReactNode {
  return (
    rows.length > 0 && (
      <Fold title={title} warn={warn} open={warn ?? rows.length <= 50}>
        <ul
          tabIndex={0}
          aria-label={title}
          className="max-h-80 divide-y divide-line overflow-y-auto"
        >
          {rows.map(({ file, text, photo }, index) => (
            <li key={index} className="flex items-center gap-3 px-3 py-2 leading-snug">
              {photo}
              <div className="min-w-0 flex-1 gap-3 wrap-anywhere sm:grid sm:grid-cols-[1fr_2fr]">
                <p className="font-semibold">{file.name}</p>
                <p className="text-muted">{text}</p>
              </div>
            </li>
          ))}
        </ul>
      </Fold>
    )
  );
}

function Progress(props: { done: number; total: number; onStop: () => void }): ReactElement {
  const { done, total, onStop } = props;
  return (
    <div className="flex items-end gap-3">
      <div className="min-w-0 flex-1">
        <p className="mb-1 text-sm font-semibold">
          {t('{{done}} of {{total}} sent. Keep this page open.', { done, total })}
        </p>
        <div
          role="progressbar"
          aria-label={t('Upload')}
          aria-valuenow={done}
          aria-valuemax={total}
          className="h-2.5 overflow-hidden rounded-full bg-wash"
        >
          <div
            className="h-full bg-brand-700 transition-[width]"
            style={{ width: `${(100 * done) / total}%` }}
          />
        </div>
      </div>
      <Button variant="secondary" onClick={onStop}>
        {t('Stop sending')}
      </Button>
    </div>
  );
}
