import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import type { FamilyNotice } from '#contracts/school/circulars';
import { t } from '#domain/language';
import {
  answerLabel,
  answerNote,
  ANSWERS_TO,
  type CircularAnswer,
  type Question,
} from '#domain/circulars';
import { Button } from '../../../components/button';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';

interface Props {
  notice: FamilyNotice;
  asks: Question;
  /** The children whom it answers for. */
  row: FamilyNotice['children'];
}

export function AnswerRow({ notice, asks, row }: Props): ReactElement {
  const { id, children, takesAnswers } = notice;
  const child = row.length < children.length ? row[0] : undefined;
  const own = row.every(({ answer }) => answer) ? row[0]?.answer : null;
  const save = useAction(
    ['notices'],
    (answer: CircularAnswer) =>
      api('POST /notices/:id/answer', {
        params: { id },
        body: { answer, studentId: child?.studentId },
      }),
    { failure: t('Your answer may not have reached the school') },
  );
  return (
    <div
      role="group"
      aria-label={child?.name ?? t('Your answer')}
      className="flex flex-col gap-1.5"
    >
      {child && <p className="text-sm font-semibold">{child.name}</p>}
      {takesAnswers && own !== 'seen' && (
        <div className="flex gap-2 *:flex-1 sm:max-w-sm">
          {ANSWERS_TO[asks].map((answer) => (
            <Button
              key={answer}
              variant={answer === own || answer === 'seen' ? 'primary' : 'secondary'}
              icon={answer === own ? Check : undefined}
              aria-pressed={asks === 'yes-no' ? answer === own : undefined}
              busy={save.isPending && save.variables === answer}
              disabled={save.isPending}
              onClick={() => save.mutate(answer)}
            >
              {answerLabel(answer)}
            </Button>
          ))}
        </div>
      )}
      <p
        role="status"
        className={own ? 'text-sm font-semibold text-good-700' : 'text-sm text-muted'}
      >
        {answerNote(row, takesAnswers)}
      </p>
    </div>
  );
}
