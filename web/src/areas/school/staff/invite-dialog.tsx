import { zodResolver } from '@hookform/resolvers/zod';
import { type ReactElement, useState } from 'react';
import type { ClassView } from '#contracts/school/roster';
import { staffRoutes } from '#contracts/school/staff';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { TextField } from '../../../components/field';
import { Tabs } from '../../../components/tabs';
import { useFields } from '../../../components/use-fields';
import { useAction } from '../../../lib/mutations';
import { useSite } from '../../../lib/site';
import { MobileField } from '../../accounts/mobile/fields';
import { type Duties, DutyFields } from './duty-fields';
import { sendInvitation } from './send-invitation';

const [BY_EMAIL] = staffRoutes['POST /staff-invitations'].body.options;
const resolver = zodResolver(BY_EMAIL.pick({ name: true, email: true }));

const WAYS = [
  { value: 'email', label: t('By email') },
  { value: 'phone', label: t('By mobile') },
] as const;

interface Props {
  classes: ClassView[];
  onClose: () => void;
}

export function InviteDialog({ classes, onClose }: Props): ReactElement {
  const codesAreOn = Boolean(useSite().data?.codes);
  const [way, setWay] = useState<'email' | 'phone'>('email');
  const form = useFields({ name: '', email: '' }, { resolver });
  const mobile = useFields({ phone: '' });
  const duties = useFields<Required<Duties>>({ role: 'teacher', classIds: [] });
  const { name, email } = form.values;
  const isByEmail = way === 'email';
  const invite = useAction(
    ['school'],
    () => sendInvitation({ name, ...(isByEmail ? { email } : mobile.values), ...duties.values }),
    { onDone: onClose },
  );
  return (
    <ActionDialog
      title={t('Invite a colleague')}
      description={
        isByEmail
          ? t('They get a link by mail, and choose their own password.')
          : t('They sign in with a code that is sent to this number, so check it carefully.')
      }
      action={t('Send invitation')}
      mutation={invite}
      onSubmit={isByEmail ? form.ifValid(invite.mutate) : undefined}
      fields={['name', way]}
      focusRefused
      onClose={onClose}
    >
      {codesAreOn && <Tabs label={t('How to invite')} tabs={WAYS} value={way} onChange={setWay} />}
      <TextField
        label={t('Name')}
        required
        maxLength={100}
        autoComplete="off"
        {...form.bind('name', invite.error)}
      />
      {isByEmail ? (
        <TextField
          label={t('Email')}
          type="email"
          required
          autoComplete="off"
          {...form.bind('email', invite.error)}
        />
      ) : (
        <MobileField autoComplete="off" {...mobile.bind('phone', invite.error)} />
      )}
      <DutyFields classes={classes} value={duties.values} onChange={duties.edit} />
    </ActionDialog>
  );
}
