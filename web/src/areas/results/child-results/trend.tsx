import { type ReactElement, useState } from 'react';
import type { PupilResult } from '#contracts/results/report-cards';
import { t, tAs } from '#domain/language';
import { sittingsOf } from '#domain/results/results';
import { totalOf } from '#domain/exam-score';
import type { Datum } from '../../../components/charts/chart-data';
import { LineChart } from '../../../components/charts/line-chart';
import { OneOf } from '../../../components/choices';
import { Section } from '../../../components/page';
import { formatMonth } from '../../../lib/dates';

/** The class is taken over the same papers as the child, so that the two lines compare. */
function pointOf(papers: [PupilResult, ...PupilResult[]]): Datum {
  const [{ examId, exam, term, date }] = papers;
  // A lone paper that was missed is a gap in the line. Among others, it counts as 0.
  const wasSat = papers.some(({ percent }) => percent !== null);
  const sat = papers.filter((paper) => wasSat && totalOf([paper]).percent !== null);
  const ofClass = sat.flatMap(({ classAverage, maxMarks }) =>
    classAverage === null ? [] : { score: (classAverage * maxMarks) / 100, maxMarks },
  );
  return {
    key: examId,
    label: exam,
    title: `${exam} · ${term}`,
    note: formatMonth(date),
    values: [totalOf(sat).percent, ofClass.length < sat.length ? null : totalOf(ofClass).percent],
  };
}

export function Trend({ name, results }: { name: string; results: PupilResult[] }): ReactElement {
  const [wanted, setSubject] = useState('');
  const subjects = [...new Set(results.map(({ subject }) => subject))].sort();
  const subject = subjects.includes(wanted) ? wanted : '';
  const oldestFirst = results.toReversed();
  const data = subject
    ? oldestFirst.filter((each) => each.subject === subject).map((each) => pointOf([each]))
    : sittingsOf(oldestFirst).map(pointOf);
  return (
    <Section card title={t('Trend over exams')}>
      <div className="sm:max-w-xs">
        <OneOf
          label={t('Subject')}
          value={subject}
          onChange={setSubject}
          choices={[
            { value: '', label: t('All subjects') },
            ...subjects.map((each) => ({ value: each, label: each })),
          ]}
        />
      </div>
      <LineChart
        percent
        label={t('Trend over exams')}
        category={t('Exam')}
        unit={tAs('exam', 'Marks (%)')}
        series={[
          { name, colour: 'brand' },
          { name: t('Class average'), colour: 'neutral' },
        ]}
        data={data}
        empty={t('There are no marks to draw yet.')}
      />
    </Section>
  );
}
