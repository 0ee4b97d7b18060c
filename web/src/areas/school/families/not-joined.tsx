import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { UnlinkedPupil } from '#contracts/school/families';
import { className } from '#domain/grades';
import { plural, t } from '#domain/language';
import { DataTable } from '../../../components/data-table';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import type { Column } from '../../../components/table-features';
import { useList } from '../../../lib/queries';
import { pupilPath } from '../roster/paths';

function invitedBy({ mailed, hasSlip }: UnlinkedPupil): string {
  if (mailed) return hasSlip ? t('By mail and slip') : t('By mail');
  return hasSlip ? t('By slip') : t('Not yet');
}

const COLUMNS: Column<UnlinkedPupil>[] = [
  {
    header: t('Pupil'),
    accessorKey: 'name',
    cell: ({ row: { original } }) => (
      <Link to={pupilPath(original.id)} className="link -my-2 flex min-h-11 items-center">
        {original.name}
      </Link>
    ),
  },
  { header: t('Class'), accessorFn: className, sortFn: 'alphanumeric' },
  {
    header: t('Guardian'),
    accessorFn: ({ guardians: [first] }) =>
      first ? [first.name, first.phone ?? first.email].filter(Boolean).join(' · ') : t('None yet.'),
  },
  { header: t('Invited'), accessorFn: invitedBy },
];

export function NotJoined(): ReactElement | null {
  const query = useList(['roster', 'unlinked'], 'GET /unlinked-students');
  if (query.data?.length === 0) return null;
  return (
    <Section
      title={t('Not joined yet')}
      lead={
        query.data &&
        plural(
          '{{count}} pupil has no parent linked',
          '{{count}} pupils have no parent linked',
          query.data.length,
        )
      }
    >
      <Loaded query={query} failure={t('Failed to load who has not joined')}>
        {(pupils) => (
          <DataTable
            label={t('Not joined yet')}
            searchLabel={t('Search pupils and guardians')}
            columns={COLUMNS}
            rows={pupils}
            pageSize={10}
          />
        )}
      </Loaded>
    </Section>
  );
}
