import { Check } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { t } from '#domain/language';
import { Dialog } from '../../../components/dialog';
import { TextField } from '../../../components/field';
import { SteadyButton } from '../../../components/steady-button';
import { AnswerButtons } from './answer-buttons';
import { useIssue } from './queries';
import { type Action, useIssueAction } from './use-issue-action';

export function PhoneAnswerDialog({
  issue,
  spokeTo,
  onClose,
}: {
  issue: IssueView;
  spokeTo?: string;
  onClose: () => void;
}): ReactElement {
  const listId = useId();
  const names = useIssue(issue.id).data?.guardians.flatMap(({ name }) => name ?? []) ?? [];
  const [typed, setTyped] = useState(spokeTo);
  const [tried, setTried] = useState(false);
  const { mutate, isPending } = useIssueAction(issue);
  // Filled in only when there is no doubt, since the timeline will put words in this person's mouth.
  const saidBy = typed ?? (names.length === 1 ? (names[0] ?? '') : '');

  function record(action: Action): void {
    setTried(true);
    if (saidBy.trim()) mutate({ ...action, saidBy }, { onSuccess: onClose });
  }

  return (
    <Dialog
      title={t("Record a guardian's answer")}
      description={t(
        "What {{studentName}}'s family told you by phone goes on the timeline, under their name.",
        { studentName: issue.studentName },
      )}
      onClose={onClose}
    >
      <TextField
        label={t('Who did you speak to?')}
        list={listId}
        maxLength={100}
        autoComplete="off"
        required
        error={tried && !saidBy.trim() ? t("Enter the guardian's name") : undefined}
        value={saidBy}
        onChange={setTyped}
      />
      <datalist id={listId}>
        {names.map((name, index) => (
          <option key={index} value={name} />
        ))}
      </datalist>
      <p className="-mb-2 text-sm font-semibold">{t('What did they say?')}</p>
      <AnswerButtons
        issue={issue}
        side="parent"
        disabled={isPending}
        onAnswer={(answer) => record({ answer })}
      />
      <SteadyButton
        variant="secondary"
        icon={issue.parentResolved ? undefined : Check}
        disabled={isPending}
        onClick={() => record({ resolved: !issue.parentResolved })}
      >
        {issue.parentResolved ? t('For us it is not resolved') : t('For us it is resolved')}
      </SteadyButton>
    </Dialog>
  );
}
