import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { answerText } from '#domain/statements';
import { t } from '#domain/language';
import { goesBeyondMarks } from '#domain/causes';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Loaded } from '../../../components/loaded';
import { SteadyButton } from '../../../components/steady-button';
import { useIssue } from './queries';
import { useIssueAction } from './use-issue-action';

interface Props {
  name: string;
  issueId: string;
  onClose: () => void;
}

function explain(issue: IssueView): string {
  const { held, studentName: name } = issue;
  if (goesBeyondMarks(issue)) {
    return held
      ? t(
          'Your note is sent. {{name}} was not counted just now, and the school is checking. Your answer tells it not to look.',
          { name },
        )
      : t(
          'Your note is sent. But the school is looking for {{name}}, and a note does not end the search. If you do not know, ring the school.',
          { name },
        );
  }
  return held
    ? t(
        'Your note is sent. The school was expecting {{name}} today, and is checking its register. Your answer tells it not to look.',
        { name },
      )
    : t(
        'Your note is sent. But the school was expecting {{name}} today and has not seen them, and a note does not end the search. If you do not know, ring the school.',
        { name },
      );
}

/** A note says nothing of where a missing child is now, so the family is asked. */
export function ReplyAfterNote({ name, issueId, onClose }: Props): ReactElement {
  const query = useIssue(issueId);
  return (
    <Dialog
      title={t('Do you know where {{name}} is right now?', { name })}
      description={query.data ? explain(query.data) : t('Leave note sent')}
      onClose={onClose}
    >
      <Loaded query={query} failure={t('Failed to load attendance issues')} rows={1}>
        {(issue) => <SafeButton issue={issue} onClose={onClose} />}
      </Loaded>
      {/* Last, where a second tap on "Send to the school" would land. */}
      <Button variant="secondary" onClick={onClose}>
        {t('I am not sure')}
      </Button>
    </Dialog>
  );
}

function SafeButton({ issue, onClose }: { issue: IssueView; onClose: () => void }): ReactElement {
  const reply = useIssueAction(issue, true);
  return (
    <SteadyButton
      busy={reply.isPending}
      onClick={() => reply.mutate({ answer: 'at-home' }, { onSuccess: onClose })}
    >
      {answerText(issue.studentName, 'at-home', goesBeyondMarks(issue))}
    </SteadyButton>
  );
}
