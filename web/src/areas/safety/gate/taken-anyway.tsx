import { Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { GateCheck } from '#contracts/safety/gate';
import type { CustodyAdult } from '#contracts/school/custody';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { DialogButton } from '../../../components/dialog-button';
import { useRecord } from './use-record';

interface Props {
  check: GateCheck;
  adult: CustodyAdult;
  onDone: () => void;
}

export function TakenAnyway({ check, adult, onDone }: Props): ReactElement {
  const { name } = check;
  const record = useRecord(
    check,
    { kind: 'released', to: adult.id },
    () => toast.warning(t('A search for {{name}} has begun', { name })),
    onDone,
  );
  return (
    <DialogButton variant="alarm" icon={Siren} label={t('They took the child all the same')}>
      {(close) => (
        <ActionDialog
          title={t('Has {{name}} left with {{adult}}?', {
            name,
            adult: adult.name ?? t('a guardian'),
          })}
          description={t(
            'This opens a search, and alerts the family and the staff. Ring 112 if the child is in danger.',
          )}
          action={t('Yes, raise the alarm')}
          danger
          mutation={record}
          onClose={close}
        />
      )}
    </DialogButton>
  );
}
