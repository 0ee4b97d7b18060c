import { useQuery } from '@tanstack/react-query';
import { GraduationCap, Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from '../../components/button';
import { DataTable } from '../../components/data-table';
import { EmptyState } from '../../components/empty-state';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { allPages, api } from '../../lib/api';
import { useSession } from '../../lib/session';
import { counted } from '../../lib/words';
import { managesSchool } from '../school/queries';
import { ImportPanel } from './import-panel';
import { PUPIL_COLUMNS } from './pupil-columns';

export function RosterPage(): ReactElement {
  const mayImport = managesSchool(useSession().user);
  const [importing, setImporting] = useState(false);
  const students = useQuery({
    queryKey: ['roster', 'students'],
    queryFn: () => allPages((query) => api('GET /students', { query })),
  });
  const count = students.data?.length;
  const classes = new Set(students.data?.map(({ classId }) => classId)).size;
  // Stays open once the first import has filled the roster, to show its result.
  if (count === 0 && mayImport && !importing) setImporting(true);

  return (
    <Page
      title="Roster"
      lead={
        count
          ? `${counted(count, 'pupil')} in ${counted(classes, 'class', 'classes')}`
          : 'Your pupils, and whom to tell about each'
      }
      aside={
        mayImport &&
        !importing && (
          <Button icon={Upload} onClick={() => setImporting(true)}>
            Import pupils
          </Button>
        )
      }
    >
      {importing && <ImportPanel onClose={count ? () => setImporting(false) : undefined} />}
      <Loaded query={students} failure="Failed to load the roster" rows={6}>
        {(pupils) =>
          pupils.length > 0 ? (
            <DataTable
              label="Pupils"
              searchLabel="Search by name, class or phone"
              columns={PUPIL_COLUMNS}
              rows={pupils}
            />
          ) : (
            !mayImport && (
              <EmptyState icon={GraduationCap} title="No pupils yet">
                Ask the office to import the roster.
              </EmptyState>
            )
          )
        }
      </Loaded>
    </Page>
  );
}
