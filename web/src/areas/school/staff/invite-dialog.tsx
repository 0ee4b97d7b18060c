import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import type { ClassView } from '#contracts/school/roster';
import { staffRoutes } from '#contracts/school/staff';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { TextField } from '../../../components/field';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { type Duties, DutyFields } from './duty-fields';

const BODY = staffRoutes['POST /staff-invitations'].body;
const resolver = zodResolver(BODY.pick({ name: true, email: true }));

interface Props {
  classes: ClassView[];
  onClose: () => void;
}

export function InviteDialog({ classes, onClose }: Props): ReactElement {
  const form = useFields({ name: '', email: '' }, { resolver });
  const duties = useFields<Required<Duties>>({ role: 'teacher', classIds: [] });
  const invite = useSave(
    ['school'],
    () => api('POST /staff-invitations', { body: { ...form.values, ...duties.values } }),
    t('Invitation sent to {{email}}', { email: form.values.email }),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Invite a colleague')}
      description={t('They get a link by mail, and choose their own password.')}
      action={t('Send invitation')}
      mutation={invite}
      onSubmit={form.ifValid(invite.mutate)}
      fields={['name', 'email']}
      focusRefused
      onClose={onClose}
    >
      <TextField
        label={t('Name')}
        required
        maxLength={100}
        autoComplete="off"
        {...form.bind('name', invite.error)}
      />
      <TextField
        label={t('Email')}
        type="email"
        required
        autoComplete="off"
        {...form.bind('email', invite.error)}
      />
      <DutyFields classes={classes} value={duties.values} onChange={duties.edit} />
    </ActionDialog>
  );
}
