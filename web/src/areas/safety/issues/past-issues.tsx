import { type InfiniteData, useInfiniteQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import type { Page } from '#contracts/fields';
import type { IssueView } from '#contracts/safety/issues';
import { formatDay } from '#domain/days';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { DataTable } from '../../../components/data-table';
import { Dialog } from '../../../components/dialog';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import type { Column } from '../../../components/table-features';
import { api } from '../../../lib/api';
import { BY_CURSOR, itemsOf } from '../../../lib/pages';
import { KIND_LOOK } from './wording';

function columnsFor(open: (id: string) => void): Column<IssueView>[] {
  return [
    {
      header: t('Pupil'),
      accessorKey: 'studentName',
      cell: ({ row: { original } }) => (
        <button
          type="button"
          className="link -my-2 min-h-11 text-left"
          onClick={() => open(original.id)}
        >
          {original.studentName}
        </button>
      ),
    },
    { header: t('Date'), accessorKey: 'date', cell: ({ row }) => formatDay(row.original.date) },
    { header: t('Class'), accessorFn: className, sortFn: 'alphanumeric' },
    { header: t('Kind'), accessorFn: ({ kind }) => KIND_LOOK[kind].label },
  ];
}

// Out here, so that the table is not handed new rows at every render.
const flatten = ({ pages }: InfiniteData<Page<IssueView>>): IssueView[] => itemsOf(pages);

/** Issues that both sides have resolved. One opens as a full card, where it can be reopened. */
export function PastIssues({ card }: { card: (issue: IssueView) => ReactNode }): ReactElement {
  const [openId, setOpenId] = useState<string | null>(null);
  const columns = useMemo(() => columnsFor(setOpenId), []);
  const past = useInfiniteQuery({
    queryKey: ['issues', 'past'],
    queryFn: ({ pageParam }) =>
      api('GET /issues', { query: { active: 'false', cursor: pageParam } }),
    ...BY_CURSOR,
    select: flatten,
  });
  const opened = past.data?.find(({ id }) => id === openId);
  // A reopened issue leaves this list, and must not pop up again when it is next resolved.
  if (openId && past.data && !opened) setOpenId(null);

  return (
    <Section title={t('Past issues')} lead={t('Resolved by both the family and the school')}>
      <Loaded query={past} failure={t('Failed to load attendance issues')}>
        {(issues) =>
          issues.length > 0 ? (
            <DataTable
              label={t('Past issues')}
              searchLabel={t('Search past issues')}
              columns={columns}
              rows={issues}
              pageSize={10}
            />
          ) : (
            <p className="card p-4 text-muted">
              {t('None yet. Each one will be kept here, with its timeline.')}
            </p>
          )
        }
      </Loaded>
      {past.hasNextPage && (
        <Button
          variant="secondary"
          busy={past.isFetchingNextPage}
          onClick={() => void past.fetchNextPage()}
        >
          {t('Load older issues')}
        </Button>
      )}
      {opened && (
        <Dialog
          title={t('Past issue')}
          description={KIND_LOOK[opened.kind].label}
          onClose={() => setOpenId(null)}
        >
          {card(opened)}
        </Dialog>
      )}
    </Section>
  );
}
