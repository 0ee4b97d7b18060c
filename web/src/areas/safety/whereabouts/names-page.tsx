import { type ReactElement, useState } from 'react';
import type { Picture } from '#contracts/safety/whereabouts';
import { t } from '#domain/language';
import { GROUPS } from '#domain/safety/standing';
import { BackLink } from '../../../components/back-link';
import { Select } from '../../../components/choices';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { SearchBox } from '../../../components/search-box';
import { useAddress } from '../../../components/use-address';
import { issuesPathOf } from '../../../lib/paths';
import { useDebounced } from '../../../lib/use-debounced';
import { GROUP_NAMES } from './groups';
import { NameList } from './name-list';
import { usePicture } from './use-picture';

export default function NamesPage(): ReactElement {
  return (
    <Page
      back={<BackLink to={issuesPathOf('school')} label={t('Monitoring')} />}
      title={t('Who is where')}
    >
      <Loaded query={usePicture()} failure={t('Failed to count who is in school')}>
        {(picture) => <Names picture={picture} />}
      </Loaded>
    </Page>
  );
}

function Names({ picture }: { picture: Picture }): ReactElement {
  const [search, change] = useAddress();
  const [text, setText] = useState('');
  const q = useDebounced(text).trim();
  const group = GROUPS.find((each) => each === search.get('group'));
  const chosen = picture.classes.find(({ id }) => id === search.get('class'));
  const countOf = ({ counts }: Pick<Picture, 'counts'>): number =>
    GROUPS.reduce((sum, each) => sum + (!group || group === each ? counts[each] : 0), 0);
  const { counts } = chosen ?? picture;
  const everyone = GROUPS.reduce((sum, each) => sum + counts[each], 0);

  return (
    <>
      <div className="grid grid-cols-1 gap-2 sm:grid-cols-3">
        <Select<string>
          aria-label={t('Show')}
          choices={[
            { value: '', label: `${t('Everyone')} (${everyone})` },
            ...GROUPS.map((value) => ({
              value,
              label: `${GROUP_NAMES[value]} (${counts[value]})`,
            })),
          ]}
          value={group ?? ''}
          onChange={(value) => change({ group: value })}
        />
        {picture.classes.length > 1 && (
          <Select
            aria-label={t('Class')}
            choices={[
              { value: '', label: t('All classes') },
              ...picture.classes.map((each) => ({
                value: each.id,
                label: `${each.name} (${countOf(each)})`,
              })),
            ]}
            value={chosen?.id ?? ''}
            onChange={(value) => change({ class: value })}
          />
        )}
        <SearchBox label={t('Search by name')} value={text} onChange={setText} />
      </div>
      <NameList
        filter={{ group, classId: chosen?.id, q: q || undefined }}
        onWiden={() => change({ group: '', class: '' })}
      />
    </>
  );
}
