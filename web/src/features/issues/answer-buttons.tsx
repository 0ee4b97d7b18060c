import { Footprints, House, School } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IssueView } from '#contracts/issues';
import { type Answer, isMissing } from '#domain/issue';
import { answerText } from '#domain/issue-text';
import type { Side } from '#domain/marks';
import { Button } from '../../components/button';
import { answersOf } from './wording';

const ICONS = { 'at-home': House, 'left-for-school': Footprints, found: School };

interface Props {
  issue: IssueView;
  side: Side;
  disabled: boolean;
  onAnswer: (answer: Answer) => void;
}

export function AnswerButtons({ issue, side, disabled, onAnswer }: Props): ReactNode {
  return answersOf(issue, side).map((answer) => (
    <Button
      key={answer}
      icon={ICONS[answer]}
      // It ends the search, so it must not be what a frightened thumb goes for.
      variant={
        answer === 'left-for-school' || (answer === 'at-home' && isMissing(issue))
          ? 'secondary'
          : 'primary'
      }
      disabled={disabled}
      onClick={() => onAnswer(answer)}
    >
      {answerText(issue.studentName, answer)}
    </Button>
  ));
}
