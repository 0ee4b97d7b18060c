import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { Skeleton } from '../../../components/loaded';
import { PagedList } from '../../../components/paged-list';
import { SearchBox } from '../../../components/search-box';
import { api } from '../../../lib/api';
import { useDebounced } from '../../../lib/use-debounced';
import { Band } from './band';

export function FindSchool(): ReactElement {
  const [text, setText] = useState('');
  const wanted = text.trim();
  const q = useDebounced(wanted);
  return (
    <Band
      white
      split
      title={t('Find Your School')}
      lead={t('A parent? See whether your school is here.')}
    >
      <div className="flex flex-col gap-3 lg:pt-3">
        <SearchBox label={t('Search for schools...')} value={text} onChange={setText} />
        {wanted && (q ? <Results q={q} /> : <Skeleton rows={2} />)}
      </div>
    </Band>
  );
}

function Results({ q }: { q: string }): ReactElement {
  return (
    <PagedList
      label={t('Schools found')}
      queryKey={['school-directory', q]}
      fetchPage={(page) => api('GET /schools', { query: { ...page, q } })}
      failure={t('Schools could not be searched')}
      empty={t('No schools found matching your search')}
    >
      {({ id, name, address }) => (
        <div className="flex items-center gap-3">
          <div id={`school-${id}`} className="min-w-0 flex-1 leading-snug">
            <p className="font-bold">{name}</p>
            <p className="text-sm text-muted">{address}</p>
          </div>
          <ButtonLink
            to={`/school/${id}`}
            variant="secondary"
            className="shrink-0"
            aria-describedby={`school-${id}`}
          >
            {t('View')}
          </ButtonLink>
        </div>
      )}
    </PagedList>
  );
}
