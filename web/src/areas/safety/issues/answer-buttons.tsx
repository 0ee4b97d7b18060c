import { CircleHelp, Footprints, House, School, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { isMissing } from '#domain/safety/issue';
import { type Answer, answerText } from '#domain/statements';
import type { Side } from '#domain/marks';
import { goesBeyondMarks } from '#domain/causes';
import { SteadyButton } from '../../../components/steady-button';
import { answersOf } from './wording';

const ANSWER_ICONS = {
  'at-home': House,
  'left-for-school': Footprints,
  found: School,
  'not-here': Undo2,
};

interface Props {
  issue: IssueView;
  side: Side;
  disabled: boolean;
  onAnswer: (answer: Answer) => void;
}

export function AnswerButtons({ issue, side, disabled, onAnswer }: Props): ReactNode {
  const beyondMarks = goesBeyondMarks(issue);
  return answersOf(issue, side).map((answer) => (
    <SteadyButton
      key={`${answer} ${issue.answers.join()}`}
      icon={beyondMarks && answer === 'left-for-school' ? CircleHelp : ANSWER_ICONS[answer]}
      // It ends the search, so it must not be what a frightened thumb goes for.
      variant={
        answer === 'found' || (answer === 'at-home' && !isMissing(issue) && !issue.held)
          ? 'primary'
          : 'secondary'
      }
      disabled={disabled}
      onClick={() => onAnswer(answer)}
    >
      {answerText(issue.studentName, answer, beyondMarks)}
    </SteadyButton>
  ));
}
