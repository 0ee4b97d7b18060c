import type { ReactElement } from 'react';
import type { StaffInvitationView } from '#contracts/school/staff';
import { dayIn, formatDay } from '#domain/days';
import { t, tAs } from '#domain/language';
import { Badge } from '../../../components/badge';
import { ActionButton } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';
import { useList } from '../../../lib/queries';
import { useBuses } from '../buses/queries';
import { classNames } from '../settings/class-names';
import type { SchoolAndClasses } from '../settings/with-school';
import { ROLE_NAMES } from '../../../lib/role-names';
import { sendInvitation } from './send-invitation';

export function PendingInvitations(props: SchoolAndClasses): ReactElement {
  const query = useList(['school', 'staff-invitations'], 'GET /staff-invitations');
  return (
    <Section card title={t('Pending invitations')}>
      <Loaded query={query} failure={t('Failed to load invitations')} rows={1}>
        {(invitations) =>
          invitations.length > 0 ? (
            <ul className="-my-2 divide-y divide-line">
              {invitations.map((each) => (
                <Invitation key={each.email ?? each.phone} invitation={each} {...props} />
              ))}
            </ul>
          ) : (
            <p className="leading-snug text-muted">
              {t('None. Those you invite stay here until they join.')}
            </p>
          )
        }
      </Loaded>
    </Section>
  );
}

function Invitation({
  invitation,
  school,
  classes,
}: SchoolAndClasses & { invitation: StaffInvitationView }): ReactElement {
  const { id, name, email, phone, role, sentAt, expired } = invitation;
  const address = email ? { email } : { phone: phone ?? '' };
  // A class may have been deleted since, and naming it again would be refused.
  const classIds = invitation.classIds.filter((each) => classes.some((one) => one.id === each));
  const buses = (useBuses().data ?? []).filter((bus) => invitation.busIds.includes(bus.id));
  const busIds = buses.map((bus) => bus.id);
  const resend = useAction(
    ['school'],
    () => sendInvitation({ name, ...address, role, classIds, busIds }),
    {
      failure: t('The invitation was not sent'),
    },
  );
  const withdraw = useAction(
    ['school'],
    () => api('DELETE /staff-invitations/:id', { params: { id } }),
    { done: t('Invitation withdrawn'), failure: t('It was not withdrawn') },
  );
  const sent = t('sent {{day}}', { day: formatDay(dayIn(new Date(sentAt), school.timeZone)) });
  return (
    <li className="pt-2 leading-snug">
      <p className="font-semibold">
        {name} {expired && <Badge tone="warn">{t('Expired')}</Badge>}
      </p>
      <p className="text-sm text-muted">{email ?? phone}</p>
      <p className="text-sm text-muted">
        {[
          ROLE_NAMES[role],
          ...classNames(classes, classIds),
          ...buses.map((bus) => bus.name),
          sent,
        ].join(' · ')}
      </p>
      <div className="-ml-4 flex">
        <ActionButton variant="quiet" mutation={resend}>
          {t('Send again')}
        </ActionButton>
        <ActionButton variant="quiet" mutation={withdraw}>
          {tAs('invitation', 'Withdraw')}
        </ActionButton>
      </div>
    </li>
  );
}
