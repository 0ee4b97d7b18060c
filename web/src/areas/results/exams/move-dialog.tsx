import type { ReactElement } from 'react';
import type { ProblemBody } from '#contracts/problem';
import { plural, t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { formatDate } from '../../../lib/dates';
import { examTitle } from './wording';

interface Props {
  name: string;
  exams: NonNullable<ProblemBody['exams']>;
  /** The date sheet, which has the new dates. */
  papers: { subject: string; date: string }[];
  onMove: () => void;
  onClose: () => void;
}

/** Offers to move the exams that a date sheet would have made a second time. */
export function MoveDialog({ name, exams, papers, onMove, onClose }: Props): ReactElement {
  const datesOf = ({ subject, date }: Props['exams'][number]): string => {
    const paper = papers.find(
      (each) => each.subject.trim().toLowerCase() === subject.toLowerCase(),
    );
    const from = formatDate(date);
    return paper ? t('Moves from {{from}} to {{to}}', { from, to: formatDate(paper.date) }) : from;
  };
  return (
    <ActionDialog
      title={t('{{name}} is already in this term', { name })}
      description={t(
        'If the date has changed, move it. If this is another exam, go back and give it another name.',
      )}
      action={plural('Move {{count}} exam', 'Move {{count}} exams', exams.length)}
      mutation={{ mutate: onMove, isPending: false, error: null }}
      onClose={onClose}
    >
      <ul className="divide-y divide-line rounded-xl bg-paper px-3">
        {exams.map((exam) => (
          <li key={exam.id} className="py-2 leading-snug">
            <p className="font-semibold">{examTitle(exam)}</p>
            <p className="text-sm text-muted">
              {datesOf(exam)}
              {exam.marked && ` · ${t('Its marks move with it')}`}
            </p>
          </li>
        ))}
      </ul>
    </ActionDialog>
  );
}
