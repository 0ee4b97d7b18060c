import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { ClassView } from '#contracts/school/roster';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { TextField } from '../../../components/field';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { refetchStale } from '../../../lib/query-client';
import { type Duties, DutyFields } from './duty-fields';

export function InviteDialog({
  classes,
  onClose,
}: {
  classes: ClassView[];
  onClose: () => void;
}): ReactElement {
  const [name, setName] = useState('');
  const [email, setEmail] = useState('');
  const [duties, setDuties] = useState<Required<Duties>>({ role: 'teacher', classIds: [] });
  const invite = useMutation({
    mutationFn: () => api('POST /staff-invitations', { body: { name, email, ...duties } }),
    onSuccess: async () => {
      await refetchStale('school');
      toast.success(t('Invitation sent to {{email}}', { email }));
      onClose();
    },
  });
  const errors = fieldErrors(invite.error);
  return (
    <ActionDialog
      title={t('Invite a colleague')}
      description={t('They get a link by mail, and choose their own password.')}
      action={t('Send invitation')}
      mutation={invite}
      fields={['name', 'email']}
      onClose={onClose}
    >
      <TextField
        label={t('Name')}
        required
        maxLength={100}
        autoComplete="off"
        error={errors.name}
        value={name}
        onChange={setName}
      />
      <TextField
        label={t('Email')}
        type="email"
        required
        autoComplete="off"
        error={errors.email}
        value={email}
        onChange={setEmail}
      />
      <DutyFields classes={classes} value={duties} onChange={setDuties} />
    </ActionDialog>
  );
}
