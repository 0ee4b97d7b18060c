import { useMutation } from '@tanstack/react-query';
import { Hourglass, Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { IssueView } from '#contracts/safety/issues';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { DialogButton } from '../../../components/dialog-button';
import { SOFT } from '../../../components/tones';
import { api } from '../../../lib/api';
import { cx } from '../../../lib/cx';
import { refetchStale } from '../../../lib/query-client';
import { rich } from '../../../lib/rich';
import { useNow } from '../../../lib/time';

function Countdown({ until }: { until: string }): ReactElement {
  const left = Math.max(0, Math.floor((Date.parse(until) - useNow(1_000)) / 1_000));
  return (
    <span>
      {rich('Look in the toilets and the library. The family is alerted in {{time}}.', {
        time: (
          <b role="timer" className="tabular-nums">
            {Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
          </b>
        ),
      })}
    </span>
  );
}

/** How long staff have to look before the family is alerted. After a late tap, staff decide. */
export function LookingNotice({ issue }: { issue: IssueView }): ReactElement {
  return (
    <div className={cx('flex flex-col gap-2.5 rounded-xl border p-3 leading-snug', SOFT.warn)}>
      <p className="flex gap-2">
        <Hourglass size={18} className="mt-0.5" />
        {issue.heldUntil ? (
          <Countdown until={issue.heldUntil} />
        ) : (
          t('The tap arrived late, so the family is not alerted unless you do it.')
        )}
      </p>
      <DialogButton variant="secondary" icon={Send} label={t('Alert the family now')}>
        {(close) => <AlertDialog issue={issue} onClose={close} />}
      </DialogButton>
    </div>
  );
}

function AlertDialog({ issue, onClose }: { issue: IssueView; onClose: () => void }): ReactElement {
  const { studentId: id, studentName: name } = issue;
  const report = useMutation({
    mutationFn: () => api('POST /students/:id/missing', { params: { id }, body: {} }),
    onSuccess: async () => {
      toast.success(t('{{name}} is reported missing', { name }));
      await refetchStale('issues');
      onClose();
    },
  });
  return (
    <ActionDialog
      danger
      title={t('Report {{name}} missing?', { name })}
      description={t('The family is alerted at once, and the search goes on.')}
      action={t('Alert the family now')}
      mutation={report}
      onClose={onClose}
    />
  );
}
