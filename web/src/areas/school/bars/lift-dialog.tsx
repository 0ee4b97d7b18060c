import type { ReactElement } from 'react';
import type { BarView } from '#contracts/school/bars';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { api } from '../../../lib/api';
import { useRosterChange } from '../roster/queries';

interface Props {
  pupil: StudentDetail;
  bar: BarView;
  onClose: () => void;
}

export function LiftDialog({ pupil, bar, onClose }: Props): ReactElement {
  const lift = useRosterChange(
    () => api('DELETE /bars/:id', { params: { id: bar.id } }),
    t('Bar lifted'),
    onClose,
  );
  const { name } = pupil;
  return (
    <ActionDialog
      danger
      title={t('Lift the bar on {{name}}?', { name: bar.name })}
      description={
        bar.contactId
          ? t(
              'They are still a contact, so they will get alerts about {{name}} again. A guardian may collect at once.',
              { name },
            )
          : t(
              'Staff will no longer be warned of them, and they may ask to be linked to {{name}}.',
              { name },
            )
      }
      action={t('Lift the bar')}
      cancel={t('Cancel')}
      mutation={lift}
      onClose={onClose}
    />
  );
}
