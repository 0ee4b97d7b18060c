import { Ban, Check, Clock, MailQuestion, PowerOff } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { AdminSchool } from '#contracts/operations/admin';
import { plural, t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { Button } from '../../../components/button';
import { fullAddress } from '../site/full-address';
import { type SchoolAction, SchoolActionDialog } from './school-action-dialog';

interface Props {
  school: AdminSchool;
  /** Actions besides those that change its standing. */
  children?: ReactNode;
}

export function SchoolRow({ school, children }: Props): ReactElement {
  const { name, confirmed, approved, rejected, removable } = school;
  const [action, setAction] = useState<SchoolAction>();
  return (
    <div className="flex gap-x-4 gap-y-2 max-sm:flex-col sm:items-center">
      <div className="min-w-0 flex-1 leading-snug wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2 font-bold">
          {name}
          {rejected && (
            <Badge tone="danger" icon={Ban}>
              {t('Rejected')}
            </Badge>
          )}
          {!approved && !rejected && (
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
      <div className="flex shrink-0 flex-wrap gap-2">
        {confirmed && !approved && (
          <Button
            icon={Check}
            variant={rejected ? 'secondary' : 'primary'}
            onClick={() => setAction('approve')}
          >
            {t('Approve')}
          </Button>
        )}
        {confirmed && !rejected && (
          <Button variant="secondary" onClick={() => setAction(approved ? 'delist' : 'reject')}>
            {approved ? t('Delist') : t('Reject')}
          </Button>
        )}
        {removable && (
          <Button variant="secondary" onClick={() => setAction('remove')}>
            {t('Remove')}
          </Button>
        )}
        {children}
      </div>
      {action && (
        <SchoolActionDialog school={school} action={action} onClose={() => setAction(undefined)} />
      )}
    </div>
  );
}
