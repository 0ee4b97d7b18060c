import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ImportPreview } from '#contracts/school/roster-import';
import { plural, t } from '#domain/language';
import { pupilPath } from '../roster/paths';
import { PreviewList } from './preview-list';

interface Props {
  notes: ImportPreview['notes'];
  /** Only then does every pupil have a page. */
  isSaved?: boolean;
}

/** Custody notes come first, since the gate waits on them. */
export function NotedPupils({ notes, isSaved }: Props): ReactElement {
  const custody = notes.filter(({ custodyNote }) => custodyNote);
  const medical = notes.filter(({ medicalNote }) => medicalNote);
  const line = (pupil: (typeof notes)[number], note: string | null): ReactElement => (
    <>
      <p>
        {isSaved ? (
          <Link
            to={pupilPath(pupil.studentId)}
            target="_blank"
            className="inline-flex min-h-11 items-center font-semibold text-brand-700 underline"
          >
            {pupil.name}
          </Link>
        ) : (
          <span className="font-semibold">{pupil.name}</span>
        )}{' '}
        <span className="text-sm text-muted">{pupil.className}</span>
      </p>
      <p className="whitespace-pre-line">{note}</p>
    </>
  );
  return (
    <>
      <PreviewList
        warn
        open
        title={plural(
          '{{count}} custody note to read',
          '{{count}} custody notes to read',
          custody.length,
        )}
        lead={t(
          "An import bars nobody. Read each note on the pupil's page, and bar the adult there if need be. Until then the gate says Ask the office.",
        )}
        items={custody}
      >
        {(pupil) => line(pupil, pupil.custodyNote)}
      </PreviewList>
      <PreviewList
        open={custody.length === 0}
        title={plural('{{count}} medical note', '{{count}} medical notes', medical.length)}
        items={medical}
      >
        {(pupil) => line(pupil, pupil.medicalNote)}
      </PreviewList>
    </>
  );
}
