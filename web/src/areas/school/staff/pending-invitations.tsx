import type { ReactElement } from 'react';
import type { StaffInvitationView } from '#contracts/school/staff';
import { dayIn, formatDay } from '#domain/days';
import { t, tAs } from '#domain/language';
import { Badge } from '../../../components/badge';
import { Button } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';
import { classNames } from '../settings/class-names';
import type { SchoolAndClasses } from '../settings/with-school';
import { useStaffInvitations } from './queries';
import { ROLE_NAMES } from '../../../lib/role-names';

export function PendingInvitations(props: SchoolAndClasses): ReactElement {
  return (
    <Section card title={t('Pending invitations')}>
      <Loaded query={useStaffInvitations()} failure={t('Failed to load invitations')} rows={1}>
        {(invitations) =>
          invitations.length > 0 ? (
            <ul className="-my-2 divide-y divide-line">
              {invitations.map((each) => (
                <Invitation key={each.email} invitation={each} {...props} />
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
  const { id, name, email, role, sentAt, expired } = invitation;
  // A class may have been deleted since, and naming it again would be refused.
  const classIds = invitation.classIds.filter((each) => classes.some((one) => one.id === each));
  const resend = useAction(
    ['school'],
    () => api('POST /staff-invitations', { body: { name, email, role, classIds } }),
    {
      done: t('Invitation sent to {{email}}', { email }),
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
      <p className="text-sm text-muted">{email}</p>
      <p className="text-sm text-muted">
        {[ROLE_NAMES[role], ...classNames(classes, classIds), sent].join(' · ')}
      </p>
      <div className="-ml-4 flex">
        <Button variant="quiet" busy={resend.isPending} onClick={() => resend.mutate()}>
          {t('Send again')}
        </Button>
        <Button variant="quiet" busy={withdraw.isPending} onClick={() => withdraw.mutate()}>
          {tAs('invitation', 'Withdraw')}
        </Button>
      </div>
    </li>
  );
}
