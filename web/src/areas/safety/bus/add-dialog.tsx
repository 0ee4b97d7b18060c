import { type ReactElement, useMemo, useState } from 'react';
import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import { Loaded } from '../../../components/loaded';
import { SearchBox } from '../../../components/search-box';
import { type Pupil, pupilsOf, useDirectory } from '../report/directory';
import { PupilFace } from '../report/pupil-face';
import { Sheet } from './sheet';

const MOST_SHOWN = 20;

interface Props {
  onAdd: (pupil: Pupil) => void;
  onClose: () => void;
}

/** Any pupil of the school, from the directory that the phone keeps. */
export function AddDialog({ onAdd, onClose }: Props): ReactElement {
  const directory = useDirectory();
  const [text, setText] = useState('');
  const pupils = useMemo(
    () =>
      (directory.data ? pupilsOf(directory.data) : []).map((it) => ({
        ...it,
        key: nameKey(it.name),
      })),
    [directory.data],
  );
  const words = nameKey(text).split(' ').filter(Boolean);
  const matches = pupils.filter(
    ({ key }) => words.length > 0 && words.every((word) => key.includes(word)),
  );
  return (
    <Sheet
      title={t('Add a child')}
      description={t('Type the name, and tap the child who has got on.')}
      onClose={onClose}
    >
      <SearchBox label={t('Name')} value={text} onChange={setText} />
      {/* Its height is fixed, so that the box stays above the keyboard as the matches change. */}
      <div className="h-[50dvh] overflow-y-auto">
        <Loaded
          query={directory}
          failure={t('The pupils could not be loaded. Tell the office now.')}
        >
          {() => (
            <>
              <ul className="divide-y divide-line">
                {matches.slice(0, MOST_SHOWN).map((pupil) => (
                  <li key={pupil.id}>
                    <button
                      type="button"
                      className="flex w-full items-center gap-3 py-2.5 text-left -outline-offset-2 hover:bg-paper"
                      onClick={() => onAdd(pupil)}
                    >
                      <PupilFace pupil={pupil} size="sm" />
                    </button>
                  </li>
                ))}
              </ul>
              <p role="status" className="text-center text-muted">
                {text && matches.length === 0 && t('No pupil fits “{{text}}”.', { text })}
                {matches.length > MOST_SHOWN && t('There are more. Type more of the name.')}
              </p>
            </>
          )}
        </Loaded>
      </div>
    </Sheet>
  );
}
