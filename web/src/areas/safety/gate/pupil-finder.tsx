import { ChevronRight } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import type { Directory } from '#contracts/safety/sightings';
import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import { Select } from '../../../components/choices';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { SearchBox } from '../../../components/search-box';
import type { OrKept } from '../../attendance/offline/kept';
import { type Pupil, pupilsOf } from '../report/directory';
import { PupilFace } from '../report/pupil-face';

/** More than any one class holds. */
const MOST_SHOWN = 100;

interface Props {
  className: string;
  onClass: (className: string) => void;
  onChoose: (pupil: Pupil) => void;
}

export function PupilFinder({
  directory,
  title = t('No code? Find the pupil'),
  ...props
}: Props & { directory: OrKept<Directory>; title?: string }): ReactElement {
  return (
    <Section card title={title}>
      <Loaded query={directory} failure={t('The pupils could not be loaded')} rows={1}>
        {(loaded) => <Finder directory={loaded} {...props} />}
      </Loaded>
    </Section>
  );
}

function Finder({
  directory,
  className,
  onClass,
  onChoose,
}: Props & { directory: Directory }): ReactElement {
  const [text, setText] = useState('');
  const pupils = useMemo(
    () => pupilsOf(directory).map((each) => ({ ...each, key: nameKey(each.name) })),
    [directory],
  );
  const words = nameKey(text).split(' ').filter(Boolean);
  const isAsked = words.length > 0 || className !== '';
  const matches = pupils.filter(
    (each) =>
      isAsked &&
      (!className || each.className === className) &&
      words.every((word) => each.key.includes(word)),
  );
  return (
    <>
      <div className="grid grid-cols-[1fr_8.25rem] gap-2">
        <SearchBox label={t('Name')} value={text} onChange={setText} />
        <Select
          aria-label={t('Class')}
          choices={[
            { value: '', label: t('All classes') },
            ...directory.classes.map(({ name }) => ({ value: name, label: name })),
          ]}
          value={className}
          onChange={onClass}
        />
      </div>
      <ul className="-mx-2 -mb-2 empty:hidden">
        {matches.slice(0, MOST_SHOWN).map((pupil) => (
          <li key={pupil.id}>
            <button
              type="button"
              className="flex w-full items-center gap-3 rounded-xl p-2 text-left hover:bg-paper"
              onClick={() => onChoose(pupil)}
            >
              <PupilFace pupil={pupil} size="sm" />
              <ChevronRight size={18} className="text-muted" />
            </button>
          </li>
        ))}
      </ul>
      <p role="status" className="text-muted empty:hidden">
        {isAsked && matches.length === 0 && t('No pupil fits “{{text}}”.', { text })}
        {matches.length > MOST_SHOWN && t('There are more. Type more of the name.')}
      </p>
    </>
  );
}
