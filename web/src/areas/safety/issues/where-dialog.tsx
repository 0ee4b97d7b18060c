import { PhoneIncoming } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { SteadyButton } from '../../../components/steady-button';
import { AnswerButtons } from './answer-buttons';
import { type Action, useIssueAction } from './use-issue-action';

interface Props {
  issue: IssueView;
  side: Side;
  onPhone: () => void;
  onClose: () => void;
}

/** Asked when someone presses Resolved on a missing child. */
export function WhereDialog({ issue, side, onPhone, onClose }: Props): ReactElement {
  const { mutate, isPending } = useIssueAction(issue);
  const act = (action: Action): void => mutate(action, { onSuccess: onClose });
  const otherHasResolved = side === 'parent' ? issue.schoolResolved : issue.parentResolved;
  return (
    <Dialog
      title={t('Where is {{studentName}}?', { studentName: issue.studentName })}
      description={t('Saying where the child is ends the alarm, and sends everyone the all-clear.')}
      onClose={onClose}
    >
      <AnswerButtons
        issue={issue}
        side={side}
        disabled={isPending}
        onAnswer={(answer) => act({ answer })}
      />
      {side === 'school' && (
        <Button variant="secondary" icon={PhoneIncoming} onClick={onPhone}>
          {t('A guardian told us by phone')}
        </Button>
      )}
      <SteadyButton
        variant="secondary"
        disabled={isPending}
        onClick={() => act({ resolved: true })}
      >
        {t('Only mark my side as resolved')}
      </SteadyButton>
      <p className="text-center text-sm text-muted">
        {otherHasResolved
          ? t('The other side has resolved it already, so that too ends the alarm.')
          : t('With only your side resolved, the child still counts as missing.')}
      </p>
    </Dialog>
  );
}
