import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { ClassResults } from '#contracts/results/report-cards';
import { gradeFor, gradeRanges } from '#domain/results/grade-bands';
import { plural, t, tAs } from '#domain/language';
import { percentOf } from '#domain/exam-score';
import { BarChart } from '../../../components/charts/bar-chart';
import { OneOf } from '../../../components/choices';
import { Dialog } from '../../../components/dialog';
import { pupilPath } from '../../school/roster/paths';
import { formatPercent, paperName } from '../report-cards/wording';

/** How many pupils earned each grade. A bar opens the list of them. */
export function DistributionChart({ results }: { results: ClassResults }): ReactElement {
  const { exams, pupils, gradeBands: bands } = results;
  const [wanted, setWanted] = useState('');
  const [opened, setOpened] = useState<string | null>(null);
  const column = exams.findIndex(({ examId }) => examId === wanted);
  const exam = exams[column];
  const placed = pupils
    .map(({ scores, average, ...pupil }) => ({
      ...pupil,
      percent: exam ? percentOf({ ...exam, score: scores[column] ?? null }) : average,
    }))
    .sort((a, b) => (b.percent ?? 0) - (a.percent ?? 0));
  const bars = gradeRanges(bands)
    .map(({ grade, range }) => {
      const within = placed.filter(({ percent }) => gradeFor(bands, percent) === grade);
      const title = t('Grade {{grade}} ({{range}}%)', { grade, range });
      return { key: grade, label: grade, title, values: [within.length], within };
    })
    .reverse();
  const bar = bars.find(({ key }) => key === opened);
  const leftOut = placed.filter(({ percent }) => percent === null).length;
  return (
    <>
      <div className="sm:max-w-xs">
        <OneOf
          label={t('Subject')}
          value={exam?.examId ?? ''}
          onChange={setWanted}
          choices={[
            { value: '', label: t('All subjects') },
            ...exams.map((each) => ({ value: each.examId, label: paperName(each, exams) })),
          ]}
        />
      </div>
      <BarChart
        label={t('Marks distribution')}
        category={tAs('exam', 'Grade')}
        unit={t('Pupils')}
        series={[{ name: t('Pupils'), colour: 'brand' }]}
        data={leftOut < placed.length ? bars : []}
        empty={t('There are no marks to draw yet.')}
        onSelect={({ key }) => setOpened(key)}
      />
      {leftOut > 0 && (
        <p className="text-sm text-muted">
          {plural(
            '{{count}} pupil is left out: absent, exempt, or marks not entered.',
            '{{count}} pupils are left out: absent, exempt, or marks not entered.',
            leftOut,
          )}
        </p>
      )}
      {bar && (
        <Dialog
          title={bar.title}
          description={`${exam?.subject ?? t('All subjects')} · ${plural('{{count}} pupil', '{{count}} pupils', bar.within.length)}`}
          onClose={() => setOpened(null)}
        >
          <ul className="divide-y divide-line">
            {bar.within.map(({ id, name, percent }) => (
              <li key={id} className="flex items-center justify-between gap-3">
                <Link to={pupilPath(id)} className="link flex min-h-11 min-w-0 items-center">
                  {name}
                </Link>
                <span className="font-semibold tabular-nums">{formatPercent(percent)}</span>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
