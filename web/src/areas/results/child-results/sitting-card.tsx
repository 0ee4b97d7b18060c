import { type ReactElement, useMemo } from 'react';
import type { PupilResult } from '#contracts/results/report-cards';
import { t } from '#domain/language';
import { totalOf } from '#domain/exam-score';
import type { Column } from '../../../components/table-features';
import { formatMonth } from '../../../lib/dates';
import { percentColumn } from '../report-cards/percent-column';
import { ScoreCell } from '../report-cards/score-cell';
import { ScoreTable } from '../report-cards/score-table';
import { TableCard } from '../report-cards/table-card';
import { formatPercent, paperName } from '../report-cards/wording';

function columnsOf(sitting: PupilResult[]): Column<PupilResult>[] {
  return [
    { id: 'subject', header: t('Subject'), accessorFn: (row) => paperName(row, sitting) },
    {
      id: 'own',
      header: t('Own marks'),
      accessorFn: ({ percent }) => percent ?? -1,
      cell: ({ row }) => <ScoreCell {...row.original} />,
    },
    percentColumn('classAverage', t('Class average')),
    percentColumn('classTopper', t('Class topper')),
    percentColumn('cityTopper', t('City topper')),
  ];
}

/** One child's subjects in one sitting, beside the class and the city. */
export function SittingCard({
  sitting,
}: {
  sitting: [PupilResult, ...PupilResult[]];
}): ReactElement {
  const [{ exam, term, date }] = sitting;
  const { percent } = totalOf(sitting);
  const table = useMemo(
    () => ({
      columns: columnsOf(sitting),
      rows: sitting.toSorted((a, b) => a.subject.localeCompare(b.subject)),
    }),
    [sitting],
  );
  const average = percent !== null && (
    <p className="shrink-0 text-right text-sm text-muted">
      <span className="block text-2xl leading-none font-bold text-brand-700">
        {formatPercent(percent)}
      </span>{' '}
      {t('Average')}
    </p>
  );
  return (
    <TableCard title={exam} lead={`${term} · ${formatMonth(date)}`} aside={average}>
      <ScoreTable label={exam} {...table} />
    </TableCard>
  );
}
