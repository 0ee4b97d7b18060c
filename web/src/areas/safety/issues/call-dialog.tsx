import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { IssueView } from '#contracts/safety/issues';
import { CALL_OUTCOMES, type CallOutcome } from '#domain/safety/issue-text';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { Failure } from '../../../components/failure';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';
import { PhoneAnswerDialog } from './phone-answer-dialog';

const LABELS: Record<CallOutcome, string> = {
  spoke: t('We spoke'),
  'no-answer': t('No answer'),
  busy: t('Line busy'),
  'wrong-number': t('Wrong number'),
};

interface Props {
  issue: IssueView;
  /** As the timeline stores it. */
  whom: string;
  /** The same in the page's language, for a contact who has no name. */
  shownAs: string;
  onClose: () => void;
}

/** Logs a call. One that was answered goes on to ask what was said. */
export function CallDialog({ issue, whom, shownAs, onClose }: Props): ReactElement {
  const call = useMutation({
    mutationFn: (outcome: CallOutcome) =>
      api('POST /issues/:id/calls', { params: { id: issue.id }, body: { whom, outcome } }),
    onSuccess: (_, outcome) => {
      void refetchStale('issues');
      if (outcome === 'spoke' && issue.active) return;
      toast.success(t('Call logged'), {
        description: `${shownAs}: ${LABELS[outcome].toLowerCase()}`,
      });
      onClose();
    },
  });
  if (call.isSuccess) return <PhoneAnswerDialog issue={issue} spokeTo={whom} onClose={onClose} />;
  return (
    <Dialog
      title={t('How did the call to {{whom}} go?', { whom: shownAs })}
      description={t("It goes on {{studentName}}'s timeline, which the family reads too.", {
        studentName: issue.studentName,
      })}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-2">
        {CALL_OUTCOMES.map((outcome) => (
          <Button
            key={outcome}
            variant={outcome === 'spoke' ? 'primary' : 'secondary'}
            disabled={call.isPending}
            onClick={() => call.mutate(outcome)}
          >
            {LABELS[outcome]}
          </Button>
        ))}
      </div>
      <Failure error={call.error} />
    </Dialog>
  );
}
