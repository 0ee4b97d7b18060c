import type { ReactElement, ReactNode } from 'react';
import type { AdminSchool } from '#contracts/operations/admin';
import { t } from '#domain/language';
import { api } from '../../../lib/api';
import { SearchList } from '../admin/search-list';

export function SchoolSearchList({
  children,
}: {
  children: (school: AdminSchool) => ReactNode;
}): ReactElement {
  return (
    <SearchList
      label={t('Schools')}
      searchLabel={t('Search schools')}
      queryKey={['admin', 'schools']}
      search={(query) => api('GET /admin/schools', { query })}
      failure={t('Schools could not be loaded')}
      empty={t('No school has signed up yet.')}
    >
      {children}
    </SearchList>
  );
}
