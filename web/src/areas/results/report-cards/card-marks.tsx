import type { ReactElement } from 'react';
import type { ReportCard } from '#contracts/results/report-cards';
import { type GradeBand, gradeFor } from '#domain/results/grade-bands';
import { t, tAs } from '#domain/language';
import { groupByName, sittingsOf } from '#domain/results/results';
import { totalOf } from '#domain/exam-score';
import { SheetTable } from '../../../components/print-sheet';
import { onSheet } from '../../../components/sheet-language';
import { cx } from '../../../lib/cx';
import { formatOutOf, formatPercent } from './wording';

type Results = ReportCard['results'];

/** What fits across A4 beside the subject and its totals, and down it at full size. */
const MOST_COLUMNS = 6;
const MOST_ROOMY_ROWS = 8;

/** A column for each sitting; if they are too many for the page, for each term. */
function columnsOf(results: Results): { name: string; term?: string; papers: Results }[] {
  const terms = groupByName(results, ({ term }) => [term]);
  const sittings = sittingsOf(results).map((papers) => ({
    name: papers[0].exam,
    term: terms.length > 1 ? papers[0].term : undefined,
    papers,
  }));
  if (sittings.length <= MOST_COLUMNS) return sittings;
  return terms.length > MOST_COLUMNS
    ? []
    : terms.map((papers) => ({ name: papers[0].term, papers }));
}

function outOf(papers: Results): string {
  const { marks, maxMarks, percent } = totalOf(papers);
  return percent === null ? wordFor(papers) : formatOutOf(marks, maxMarks);
}

/** For papers of which none has marks. */
function wordFor(papers: Results): string {
  const scores = papers.map(({ score }) => score);
  if (scores.includes('absent')) return t('Absent');
  return scores.includes('exempt') ? t('Exempt') : formatPercent(null);
}

/** One sitting's cell says "Absent" rather than 0, though the totals count it as 0. */
function cellOf(papers: Results): string {
  return papers.some(({ score }) => typeof score === 'number') ? outOf(papers) : wordFor(papers);
}

export const CardMarks = onSheet(function CardMarks(props: {
  results: Results;
  bands: GradeBand[];
}): ReactElement {
  const { results, bands } = props;
  const columns = columnsOf(results);
  const subjects = groupByName(results, ({ subject }) => [subject]).sort(([a], [b]) =>
    a.subject.localeCompare(b.subject),
  );
  function line(name: string, own: Results): ReactElement {
    const { percent } = totalOf(own);
    return (
      <tr key={name}>
        <th scope="row">{name}</th>
        {columns.map(({ name, term, papers }, index) => (
          <td key={index} data-label={[name, term].filter(Boolean).join(', ')}>
            {cellOf(papers.filter((paper) => own.includes(paper)))}
          </td>
        ))}
        <td data-label={t('Total')}>{outOf(own)}</td>
        <td data-label="%">{formatPercent(percent)}</td>
        <td data-label={tAs('exam', 'Grade')} className="font-bold">
          {gradeFor(bands, percent) ?? formatPercent(null)}
        </td>
      </tr>
    );
  }
  return (
    <SheetTable
      label={tAs('exam', 'Marks')}
      className={cx(
        'card-marks [&_td]:text-center [&_td]:whitespace-nowrap [&_thead_th+th]:text-center',
        columns.length > 4 && 'text-xs [&_:is(th,td)]:px-1',
        subjects.length > MOST_ROOMY_ROWS ? '[&_:is(th,td)]:py-0.5' : '[&_:is(th,td)]:py-2',
      )}
    >
      <thead>
        <tr>
          <th scope="col">{t('Subject')}</th>
          {columns.map(({ name, term }, index) => (
            <th key={index} scope="col" className="print:wrap-anywhere">
              {name} <span className="block text-xs font-normal">{term}</span>
            </th>
          ))}
          <th scope="col">{t('Total')}</th>
          <th scope="col">%</th>
          <th scope="col">{tAs('exam', 'Grade')}</th>
        </tr>
      </thead>
      <tbody>{subjects.map((own) => line(own[0].subject, own))}</tbody>
      <tfoot>{line(t('All subjects'), results)}</tfoot>
    </SheetTable>
  );
});
