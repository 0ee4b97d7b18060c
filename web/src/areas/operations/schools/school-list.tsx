import { type ReactElement, useState } from 'react';
import type { AdminSchool } from '#contracts/operations/admin';
import { t } from '#domain/language';
import { ActionForm } from '../../../components/action-form';
import { Button } from '../../../components/button';
import { CheckField } from '../../../components/check-field';
import { Dialog } from '../../../components/dialog';
import { api } from '../../../lib/api';
import { MonthField } from './month-field';
import { useAdminAction } from '../admin/queries';
import { SchoolRow } from './school-row';
import { SchoolSearchList } from './school-search-list';

export function SchoolList(): ReactElement {
  const [editing, setEditing] = useState<AdminSchool>();
  return (
    <>
      <SchoolSearchList>
        {(school) => (
          <SchoolRow school={school}>
            <Button variant="secondary" onClick={() => setEditing(school)}>
              {t('Settings')}
            </Button>
          </SchoolRow>
        )}
      </SchoolSearchList>
      {editing && <SettingsDialog school={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}

type Change = Partial<Pick<AdminSchool, 'attendanceEnabled' | 'yearStartMonth'>>;

function SettingsDialog(props: { school: AdminSchool; onClose: () => void }): ReactElement {
  const { school, onClose } = props;
  // Only what was touched is sent, so that the audit log records no change that was not made.
  const [change, setChange] = useState<Change>({});
  const values = { ...school, ...change };
  const save = useAdminAction(t('The settings were not saved'), () =>
    api('PATCH /admin/schools/:id', { params: { id: school.id }, body: change }),
  );
  function submit(): void {
    if (Object.keys(change).length === 0) onClose();
    else save.mutate(undefined, { onSuccess: onClose });
  }
  return (
    <Dialog title={school.name} description={t('Settings for this school only.')} onClose={onClose}>
      <ActionForm action={t('Save')} busy={save.isPending} onSubmit={submit} onCancel={onClose}>
        <CheckField
          label={t('Attendance feature')}
          hint={t('While this is off, no register can be taken, so no new absence is noticed.')}
          checked={values.attendanceEnabled}
          onChange={(attendanceEnabled) => setChange({ ...change, attendanceEnabled })}
        />
        <MonthField
          value={values.yearStartMonth}
          onChange={(yearStartMonth) => setChange({ ...change, yearStartMonth })}
        />
      </ActionForm>
    </Dialog>
  );
}
