import { TriangleAlert } from 'lucide-react';
import { Link } from 'react-router-dom';
import type { StudentView } from '#contracts/school/roster';
import { className, GRADES } from '#domain/grades';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import type { Column } from '../../../components/table-features';
import { formatDate } from '../../../lib/dates';
import { pupilPath } from './paths';

export const PUPIL_COLUMNS: Column<StudentView>[] = [
  {
    header: t('Name'),
    accessorKey: 'name',
    cell: ({ row: { original } }) => (
      <>
        <Link
          to={pupilPath(original.id)}
          className="link -my-2.5 inline-flex min-h-11 items-center"
        >
          {original.name}
        </Link>
        {original.lastDay && (
          <span className="block text-sm text-muted">
            {t('Last day {{day}}', { day: formatDate(original.lastDay) })}
          </span>
        )}
      </>
    ),
  },
  {
    header: t('Class'),
    accessorFn: className,
    sortFn: ({ original: a }, { original: b }) =>
      GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) || a.section.localeCompare(b.section),
  },
  { header: t('Roll'), accessorFn: ({ rollNo }) => rollNo ?? '–', sortFn: 'alphanumeric' },
  {
    header: t('Admission no.'),
    accessorFn: ({ admissionNo }) => admissionNo ?? '–',
    sortFn: 'alphanumeric',
  },
  {
    header: t('Guardians'),
    enableSorting: false,
    accessorFn: ({ guardians }) =>
      guardians.flatMap(({ name, phone, email }) => [name, phone, email]).join(' '),
    cell: ({ row: { original } }) =>
      original.guardians.length === 0 ? (
        <Badge tone="warn" icon={TriangleAlert}>
          {t('No contact')}
        </Badge>
      ) : (
        original.guardians.map(({ name, phone, email }, index) => (
          <span key={index} className="mr-2 leading-snug lg:block">
            {name} <span className="text-sm text-muted">{phone ?? email}</span>
          </span>
        ))
      ),
  },
];
