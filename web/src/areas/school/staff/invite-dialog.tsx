import { zodResolver } from '@hookform/resolvers/zod';
import { type ReactElement, useState } from 'react';
import type { ClassView } from '#contracts/school/roster';
import { staffRoutes } from '#contracts/school/staff';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { OneOf } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { Tabs } from '../../../components/tabs';
import { useFields } from '../../../components/use-fields';
import { useAction } from '../../../lib/mutations';
import { useSite } from '../../../lib/site';
import { MobileField } from '../../accounts/mobile/fields';
import { choicesOf, useBuses } from '../buses/queries';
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
  /** It invites an attendant for this bus. */
  forBus?: string;
  onClose: () => void;
}

export function InviteDialog({ classes, forBus = '', onClose }: Props): ReactElement {
  const codesAreOn = Boolean(useSite().data?.codes);
  const [chosenWay, setWay] = useState<'email' | 'phone'>(forBus ? 'phone' : 'email');
  const way = codesAreOn ? chosenWay : 'email';
  const form = useFields({ name: '', email: '' }, { resolver });
  const mobile = useFields({ phone: '' });
  const duties = useFields<Required<Duties>>({
    role: forBus ? 'attendant' : 'teacher',
    classIds: [],
  });
  const buses = useBuses().data ?? [];
  const [busId, setBusId] = useState(forBus);
  const isAttendant = duties.values.role === 'attendant';
  const busIds = isAttendant && busId ? [busId] : [];
  const { name, email } = form.values;
  const isByEmail = way === 'email';
  const invite = useAction(
    ['school'],
    () =>
      sendInvitation({
        name,
        ...(isByEmail ? { email } : mobile.values),
        ...duties.values,
        busIds,
      }),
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
      {isAttendant && buses.length > 0 && (
        <OneOf
          label={t('Bus')}
          choices={[{ value: '', label: t('Choose later') }, ...choicesOf(buses)]}
          value={busId}
          onChange={setBusId}
        />
      )}
    </ActionDialog>
  );
}
