import { Pencil } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { Link } from 'react-router-dom';
import type { ExamView } from '#contracts/results/exams';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { Select } from '../../../components/choices';
import { DataTable } from '../../../components/data-table';
import type { Column } from '../../../components/table-features';
import { formatDate } from '../../../lib/dates';
import { examPath } from './paths';
import { hasDraft } from './stored-drafts';
import { examTitle } from './wording';

const COLUMNS: Column<ExamView>[] = [
  {
    id: 'paper',
    header: t('Subject'),
    accessorFn: examTitle,
    cell: ({ row: { original } }) => (
      <Link
        to={examPath(original.id)}
        className="-my-2.5 flex min-h-11 flex-wrap items-center gap-x-2"
      >
        <span className="link">{examTitle(original)}</span>
        {hasDraft(original.id) && (
          <Badge tone="warn" icon={Pencil}>
            {t('Unsaved marks')}
          </Badge>
        )}
      </Link>
    ),
  },
  { id: 'name', header: t('Exam'), accessorFn: ({ name, term }) => `${name} · ${term}` },
  {
    id: 'date',
    header: t('Date'),
    accessorKey: 'date',
    cell: ({ row }) => formatDate(row.original.date),
  },
  {
    id: 'entered',
    header: t('Entered'),
    accessorFn: ({ entered, pupils }) => entered / Math.max(pupils, 1),
    enableGlobalFilter: false,
    cell: ({ row: { original } }) =>
      t('{{entered}} of {{pupils}}', { entered: original.entered, pupils: original.pupils }),
  },
];

export function ExamTable({ exams }: { exams: ExamView[] }): ReactElement {
  const [chosen, setChosen] = useState('');
  const classes = [...new Set(exams.map(({ className }) => className))].sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  const shown = classes.includes(chosen) ? chosen : '';
  const rows = useMemo(
    () => exams.filter(({ className }) => !shown || className === shown),
    [exams, shown],
  );
  return (
    <DataTable
      label={t('Exams')}
      searchLabel={t('Search by subject or exam')}
      columns={COLUMNS}
      rows={rows}
      filters={
        classes.length > 1 && (
          <Select
            aria-label={t('Class')}
            className="lg:w-44"
            choices={['', ...classes].map((value) => ({ value, label: value || t('All classes') }))}
            value={shown}
            onChange={setChosen}
          />
        )
      }
    />
  );
}
