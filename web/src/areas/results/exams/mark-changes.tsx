import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { ScoreChange } from '#contracts/results/exams';
import { t } from '#domain/language';
import type { Score } from '#domain/exam-score';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { formatDate } from '../../../lib/dates';
import { useList } from '../../../lib/queries';
import { formatClock, formatMoment } from '../../../lib/time';
import { describeScore } from './wording';

export function ExamChanges({ examId: id }: { examId: string }): ReactElement {
  const query = useList(['exams', 'changes', id], 'GET /exams/:id/changes', { params: { id } });
  return <History query={query} titleOf={({ pupil }) => pupil} />;
}

/** One pupil's history, which takes no room while there is none. */
export function MarkChanges({ studentId: id }: { studentId: string }): ReactElement | null {
  const query = useList(['exams', 'mark-changes', id], 'GET /students/:id/mark-changes', {
    params: { id },
  });
  if (!query.data?.length && !query.error) return null;
  return <History query={query} titleOf={({ subject, exam }) => `${subject} · ${exam}`} />;
}

interface Props {
  query: UseQueryResult<ScoreChange[]>;
  titleOf: (change: ScoreChange) => string | null;
}

function History({ query, titleOf }: Props): ReactElement {
  return (
    <Section card title={t('Changes after publishing')}>
      <Loaded query={query} failure={t('Failed to load the changes')} rows={1}>
        {(changes) =>
          changes.length === 0 ? (
            <p className="text-muted">{t('No marks have been changed.')}</p>
          ) : (
            <ul className="-my-2 divide-y divide-line">
              {changes.map((change) => (
                <li key={change.id} className="py-2 leading-snug">
                  <p className="font-semibold">{titleOf(change)}</p>
                  <p>{describeChange(change)}</p>
                  <p className="text-sm text-muted">
                    {change.by ?? t('A former member of staff')} ·{' '}
                    {formatMoment(change.at, change.timeZone)}
                  </p>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}

function describeChange({ what, from, to }: ScoreChange): string {
  const show = (value: ScoreChange['from']): string => {
    if (what === 'score' || what === 'deleted') return describeScore(value as Score);
    if (typeof value !== 'string') return String(value ?? '–');
    if (what === 'time') return formatClock(value);
    return what === 'date' ? formatDate(value) : value;
  };
  const values = { from: show(from), to: show(to) };
  return {
    score: t('Was {{from}}, now {{to}}', values),
    maxMarks: t('Maximum marks: was {{from}}, now {{to}}', values),
    name: t('Exam name: was {{from}}, now {{to}}', values),
    term: t('Term: was {{from}}, now {{to}}', values),
    subject: t('Subject: was {{from}}, now {{to}}', values),
    date: t('Date: was {{from}}, now {{to}}', values),
    time: t('Time: was {{from}}, now {{to}}', values),
    deleted: t('The exam was deleted. Marks in it: {{from}}', values),
  }[what];
}
