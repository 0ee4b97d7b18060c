import { DoorOpen, Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { DialogButton } from '../../../components/dialog-button';
import { PassDialog } from '../passes/pass-dialog';
import { OfficeReleaseDialog } from './office-release-dialog';
import type { Visit } from './use-visit';

interface Props {
  visit: Visit;
  /** Left out while the school does not use passes. */
  today: string | undefined;
  onDone: () => void;
}

export function OfficeActions({ visit, today, onDone }: Props): ReactElement {
  const { studentId, name, custody, verdict } = visit.check;
  const collectors = custody.adults.filter(({ standing }) => standing !== 'barred');
  return (
    <>
      <DialogButton
        variant={verdict ? 'primary' : 'secondary'}
        icon={DoorOpen}
        label={t('Release with a reason')}
      >
        {(close) => <OfficeReleaseDialog visit={visit} onClose={close} onDone={onDone} />}
      </DialogButton>
      {today && (
        <DialogButton variant="secondary" icon={Ticket} label={t('Write a pass')}>
          {(close) => (
            <PassDialog
              studentId={studentId}
              name={name}
              today={today}
              collectors={collectors}
              onClose={close}
            />
          )}
        </DialogButton>
      )}
    </>
  );
}
