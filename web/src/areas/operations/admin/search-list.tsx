import { type ReactElement, useState } from 'react';
import type { Page } from '#contracts/fields';
import { t } from '#domain/language';
import { PagedList, type PagedListProps } from '../../../components/paged-list';
import { SearchBox } from '../../../components/search-box';
import { useDebounced } from '../../../lib/use-debounced';

interface Props<Item> extends Omit<PagedListProps<Item>, 'fetchPage'> {
  searchLabel: string;
  search: (query: { q: string; limit: number; cursor?: string }) => Promise<Page<Item>>;
}

export function SearchList<Item extends { id: string }>({
  searchLabel,
  search,
  queryKey,
  empty,
  ...list
}: Props<Item>): ReactElement {
  const [text, setText] = useState('');
  const q = useDebounced(text.trim());
  return (
    <>
      <SearchBox label={searchLabel} value={text} onChange={setText} />
      <PagedList
        {...list}
        queryKey={[...queryKey, q]}
        fetchPage={(page) => search({ ...page, q })}
        empty={q ? t('Nothing matches. Try fewer letters.') : empty}
      />
    </>
  );
}
