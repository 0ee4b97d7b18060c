import { type ReactElement, useState } from 'react';
import type { AdminSchool } from '#contracts/operations/admin';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Button } from '../../../components/button';
import { CheckField } from '../../../components/check-field';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { MonthField } from './month-field';
import { useDialogAction } from '../admin/queries';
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

function SettingsDialog(props: { school: AdminSchool; onClose: () => void }): ReactElement {
  const { school, onClose } = props;
  const { attendanceEnabled, yearStartMonth } = school;
  const form = useFields({ attendanceEnabled, yearStartMonth });
  const save = useDialogAction(
    t('The settings were not saved'),
    // Only what was changed, so that the audit log records no change that was not made.
    () => api('PATCH /admin/schools/:id', { params: { id: school.id }, body: form.changes }),
    onClose,
  );
  return (
    <ActionDialog
      title={school.name}
      description={t('Settings for this school only.')}
      action={t('Save')}
      cancel={t('Cancel')}
      mutation={save}
      onSubmit={Object.keys(form.changes).length === 0 ? onClose : undefined}
      onClose={onClose}
    >
      <CheckField
        label={t('Attendance feature')}
        hint={t('While this is off, no register can be taken, so no new absence is noticed.')}
        {...form.bind('attendanceEnabled')}
      />
      <MonthField {...form.bind('yearStartMonth')} />
    </ActionDialog>
  );
}
