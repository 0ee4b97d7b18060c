import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { IssueView } from '#contracts/safety/issues';
import { plural, t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { TextField } from '../../../components/field';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { refetchStale } from '../../../lib/query-client';

interface Props {
  issues: IssueView[];
  onClose: () => void;
}

export function NoticeDialog({ issues, onClose }: Props): ReactElement {
  const [text, setText] = useState('');
  const families = new Set(issues.map(({ studentId }) => studentId)).size;
  const mutation = useMutation({
    mutationFn: () =>
      api('POST /issue-notices', { body: { issueIds: issues.map(({ id }) => id), text } }),
    onSuccess: ({ notReached }) => {
      if (notReached.length === 0)
        toast.success(t('Notice sent'), {
          description: plural('To {{count}} family', 'To {{count}} families', families),
        });
      else {
        const description = t('They have no email or push, so please ring: {{names}}', {
          names: notReached.join(', '),
        });
        toast.warning(t('Some families were not reached'), { description, duration: Infinity });
      }
      void refetchStale('issues');
      onClose();
    },
  });
  return (
    <ActionDialog
      title={t('Send one notice')}
      description={t(
        'It goes at once by mail and push, even during a hold. It ends no issue, and stops no alert.',
      )}
      action={plural('Send to {{count}} family', 'Send to {{count}} families', families)}
      mutation={mutation}
      fields={['text']}
      blocked={issues.length === 0 ? t('These issues have all been settled meanwhile.') : undefined}
      onClose={onClose}
    >
      <TextField
        label={t('Notice')}
        placeholder={t('Bus 4 is running 20 minutes late')}
        required
        maxLength={300}
        error={fieldErrors(mutation.error).text}
        value={text}
        onChange={setText}
      />
    </ActionDialog>
  );
}
