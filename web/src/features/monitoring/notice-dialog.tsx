import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { IssueView } from '#contracts/issues';
import { ActionDialog } from '../../components/action-dialog';
import { TextField } from '../../components/field';
import { api } from '../../lib/api';
import { fieldErrors } from '../../lib/api-error';
import { refetchStale } from '../../lib/query-client';
import { counted } from '../../lib/words';

interface Props {
  issues: IssueView[];
  onClose: () => void;
}

export function NoticeDialog({ issues, onClose }: Props): ReactElement {
  const [text, setText] = useState('');
  const families = counted(
    new Set(issues.map(({ studentId }) => studentId)).size,
    'family',
    'families',
  );
  const mutation = useMutation({
    mutationFn: () =>
      api('POST /issue-notices', { body: { issueIds: issues.map(({ id }) => id), text } }),
    onSuccess: ({ notReached }) => {
      if (notReached.length === 0) toast.success('Notice sent', { description: `To ${families}` });
      else {
        const description = `They have no email or push, so please ring: ${notReached.join(', ')}`;
        toast.warning('Some families were not reached', { description, duration: Infinity });
      }
      void refetchStale('issues');
      onClose();
    },
  });
  return (
    <ActionDialog
      title="Send one notice"
      description="It goes at once by mail and push, even during a hold. It ends no issue, and stops no alert."
      action={`Send to ${families}`}
      mutation={mutation}
      fields={['text']}
      blocked={issues.length === 0 ? 'These issues have all been settled meanwhile.' : undefined}
      onClose={onClose}
    >
      <TextField
        label="Notice"
        placeholder="Bus 4 is running 20 minutes late"
        required
        maxLength={300}
        error={fieldErrors(mutation.error).text}
        value={text}
        onChange={setText}
      />
    </ActionDialog>
  );
}
