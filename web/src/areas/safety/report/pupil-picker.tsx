import { ChevronRight } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import { Select } from '../../../components/choices';
import { SearchBox } from '../../../components/search-box';
import { reportMissingPath } from '../../../lib/paths';
import type { Pupil } from './directory';
import { PupilFace } from './pupil-face';
import { ignoreSecondTap } from '../../../components/second-tap';

/** More than any one class holds. */
const MOST_SHOWN = 100;

export function PupilPicker({
  pupils,
  classNames,
}: {
  pupils: Pupil[];
  classNames: string[];
}): ReactElement {
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState('');
  const keys = useMemo(() => pupils.map(({ name }) => nameKey(name)), [pupils]);
  const words = nameKey(text).split(' ').filter(Boolean);
  const isAsked = words.length > 0 || chosen !== '' || classNames.length <= 1;
  const matches = pupils.filter(
    ({ className }, index) =>
      (!chosen || className === chosen) && words.every((word) => keys[index]?.includes(word)),
  );
  const classChoices = classNames.map((name) => ({ value: name, label: name }));

  return (
    <section
      aria-label={t('Who is missing?')}
      className="-mt-3 flex flex-col gap-3 md:-mt-5"
      onClickCapture={ignoreSecondTap}
    >
      <p className="leading-snug text-muted">
        {t('Choose any pupil of the school. Nobody is alerted until you confirm.')}
      </p>
      <div className="grid grid-cols-[1fr_8.25rem] gap-2">
        <SearchBox label={t('Name')} value={text} onChange={setText} />
        <Select
          aria-label={t('Class')}
          choices={[{ value: '', label: t('All classes') }, ...classChoices]}
          value={chosen}
          onChange={setChosen}
        />
      </div>
      {isAsked ? (
        <>
          <ul className="card divide-y divide-line overflow-hidden empty:hidden">
            {matches.slice(0, MOST_SHOWN).map((pupil) => (
              <li key={pupil.id}>
                <Link
                  to={reportMissingPath(pupil.id)}
                  className="flex items-center gap-3 p-2.5 -outline-offset-2 hover:bg-paper"
                >
                  <PupilFace pupil={pupil} size="sm" />
                  <ChevronRight size={18} className="text-muted" />
                </Link>
              </li>
            ))}
          </ul>
          <p role="status" className="text-center text-muted">
            {matches.length === 0 &&
              (text ? t('No pupil fits “{{text}}”.', { text }) : t('No pupil is enrolled today.'))}
            {matches.length > MOST_SHOWN && t('There are more. Type more of the name.')}
          </p>
        </>
      ) : (
        <div className="grid grid-cols-3 gap-2 sm:grid-cols-5">
          {classNames.map((name) => (
            <button
              key={name}
              type="button"
              className="card min-h-12 px-1 font-semibold text-brand-700 hover:bg-brand-50"
              onClick={() => setChosen(name)}
            >
              {name}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
