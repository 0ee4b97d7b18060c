import { KeyRound, UserMinus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ClassView } from '#contracts/school/roster';
import type { StaffMember } from '#contracts/school/staff';
import { t } from '#domain/language';
import { isGuardOrAttendant } from '#domain/roles';
import { ActionDialog } from '../../../components/action-dialog';
import { Button } from '../../../components/button';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { type Duties, DutyFields } from './duty-fields';

interface Props {
  member: StaffMember;
  classes: ClassView[];
  onRemove: () => void;
  onHandOver: () => void;
  onClose: () => void;
}

export function MemberDialog({
  member,
  classes,
  onRemove,
  onHandOver,
  onClose,
}: Props): ReactElement {
  const { id, name, role, classIds } = member;
  const [duties, setDuties] = useState<Duties>(role === 'head' ? { classIds } : { role, classIds });
  const save = useSave(
    ['school', 'attendance'],
    () => api('PATCH /staff/:id', { params: { id }, body: duties }),
    t('Saved for {{name}}', { name }),
    onClose,
  );
  return (
    <ActionDialog
      title={name}
      description={member.email ?? member.phone ?? ''}
      action={t('Save')}
      mutation={save}
      onClose={onClose}
      footer={
        role !== 'head' && (
          <div className="-mb-2 flex flex-wrap border-t border-line pt-2 *:flex-auto">
            <Button variant="quiet" icon={UserMinus} onClick={onRemove}>
              {t('Remove from staff')}
            </Button>
            {!isGuardOrAttendant(role) && (
              <Button variant="quiet" icon={KeyRound} onClick={onHandOver}>
                {' '}
                {t('Hand over the school')}{' '}
              </Button>
            )}
          </div>
        )
      }
    >
      <DutyFields classes={classes} value={duties} onChange={setDuties} />
    </ActionDialog>
  );
}
