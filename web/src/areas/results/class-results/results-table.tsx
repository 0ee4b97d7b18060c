import { type ReactElement, useMemo } from 'react';
import { Link } from 'react-router-dom';
import type { ClassResults } from '#contracts/results/report-cards';
import { type GradeBand, gradeFor } from '#domain/results/grade-bands';
import { t, tAs } from '#domain/language';
import { percentOf } from '#domain/exam-score';
import type { Column } from '../../../components/table-features';
import { REPORT_CARDS_PATH } from '../report-cards/paths';
import { percentColumn } from '../report-cards/percent-column';
import { ScoreCell } from '../report-cards/score-cell';
import { ScoreTable } from '../report-cards/score-table';
import { formatPercent, paperName } from '../report-cards/wording';

type Pupil = ClassResults['pupils'][number];
type Exam = ClassResults['exams'][number];

function columnsOf(exams: Exam[], bands: GradeBand[], classId: string): Column<Pupil>[] {
  const cards = `${REPORT_CARDS_PATH}?class=${classId}&year=${exams[0]?.year ?? ''}`;
  return [
    {
      id: 'name',
      header: t('Pupil'),
      accessorFn: ({ name }) => name,
      cell: ({ row: { original: pupil } }) => (
        <Link to={`${cards}&pupil=${pupil.id}`} className="flex min-h-11 w-32 items-center md:w-52">
          <span className="min-w-6 shrink-0 pr-1 font-normal text-muted">{pupil.rollNo}</span>{' '}
          <span className="link min-w-0">{pupil.name}</span>
        </Link>
      ),
    },
    {
      id: 'average',
      header: t('Average'),
      accessorFn: ({ average }) => average ?? -1,
      cell: ({ row }) => (
        <span className="font-bold text-brand-700">{formatPercent(row.original.average)}</span>
      ),
    },
    {
      id: 'grade',
      header: tAs('exam', 'Grade'),
      accessorFn: ({ average }) => average ?? -1,
      cell: ({ row }) => gradeFor(bands, row.original.average) ?? formatPercent(null),
    },
    ...exams.map((exam, index): Column<Pupil> => {
      const resultOf = ({ scores }: Pupil) => ({ ...exam, score: scores[index] ?? null });
      return {
        id: exam.examId,
        header: paperName(exam, exams),
        accessorFn: (pupil) => percentOf(resultOf(pupil)) ?? -1,
        cell: ({ row }) => <ScoreCell {...resultOf(row.original)} />,
      };
    }),
  ];
}

interface Props {
  results: ClassResults;
  classId: string;
}

export function ResultsTable({ results, classId }: Props): ReactElement {
  const { exams, pupils, gradeBands } = results;
  const columns = useMemo(
    () => columnsOf(exams, gradeBands, classId),
    [exams, gradeBands, classId],
  );
  return <ScoreTable label={t('Marks of each pupil')} columns={columns} rows={pupils} />;
}

export function SubjectsTable({ exams }: { exams: Exam[] }): ReactElement {
  const columns = useMemo(
    (): Column<Exam>[] => [
      { id: 'subject', header: t('Subject'), accessorFn: (exam) => paperName(exam, exams) },
      percentColumn('classAverage', t('Class average')),
      percentColumn('highest', t('Class topper')),
      percentColumn('cityTopper', t('City topper')),
      percentColumn('stateTopper', t('State topper')),
    ],
    [exams],
  );
  return <ScoreTable label={t('Averages and toppers')} columns={columns} rows={exams} />;
}
