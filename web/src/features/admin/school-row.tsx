import { Check, Clock, MailQuestion, PowerOff } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { AdminSchool } from '#contracts/admin';
import { plural, t } from '#domain/language';
import { ActionForm } from '../../components/action-form';
import { Badge } from '../../components/badge';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { api } from '../../lib/api';
import { fullAddress } from '../site/full-address';
import { useAdminAction } from './queries';

interface Props {
  school: AdminSchool;
  /** Actions besides approving. */
  children?: ReactNode;
}

export function SchoolRow({ school, children }: Props): ReactElement {
  const { name, confirmed, approved } = school;
  const [approving, setApproving] = useState(false);
  return (
    <div className="flex gap-x-4 gap-y-2 max-sm:flex-col sm:items-center">
      <div className="min-w-0 flex-1 leading-snug wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2 font-bold">
          {name}
          {!approved && (
            <Badge tone="warn" icon={confirmed ? Clock : MailQuestion}>
              {confirmed ? t('Waiting') : t('Email not confirmed')}
            </Badge>
          )}
          {!school.attendanceEnabled && (
            <Badge tone="neutral" icon={PowerOff}>
              {t('Attendance off')}
            </Badge>
          )}
        </p>
        <p>{fullAddress(school)}</p>
        <p className="text-sm text-muted">
          {school.principalName} · {school.headEmail} · {school.phone} ·{' '}
          {plural('{{count}} pupil', '{{count}} pupils', school.studentCount)}
        </p>
      </div>
      <div className="flex shrink-0 gap-2">
        {confirmed && !approved && (
          <Button icon={Check} onClick={() => setApproving(true)}>
            {t('Approve')}
          </Button>
        )}
        {children}
      </div>
      {approving && <ApproveDialog school={school} onClose={() => setApproving(false)} />}
    </div>
  );
}

function ApproveDialog({ school, onClose }: Props & { onClose: () => void }): ReactElement {
  const approve = useAdminAction(t('The school was not approved'), () =>
    api('POST /admin/schools/:id/approve', { params: { id: school.id } }),
  );
  return (
    <Dialog
      title={t('Approve {{name}}?', { name: school.name })}
      description={t(
        'It will appear in search, and can send alerts to every family in its roster. Approve it only if you have checked that it is a real school.',
      )}
      onClose={onClose}
    >
      <ActionForm
        action={t('Approve')}
        busy={approve.isPending}
        onSubmit={() => approve.mutate(undefined, { onSuccess: onClose })}
        onCancel={onClose}
      />
    </Dialog>
  );
}
