import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { ActionForm } from '../../../components/action-form';
import { CheckField } from '../../../components/check-field';
import { Dialog } from '../../../components/dialog';
import { Loaded } from '../../../components/loaded';
import { api } from '../../../lib/api';
import { MonthField } from './month-field';
import { useAdminAction } from '../admin/queries';

export function AcademicYearDialog({ onClose }: { onClose: () => void }): ReactElement {
  const year = useQuery({
    queryKey: ['admin', 'academic-year'],
    queryFn: () => api('GET /admin/academic-year'),
  });
  const [chosen, setChosen] = useState<number>();
  const [everySchool, setEverySchool] = useState(false);
  const save = useAdminAction(t('The academic year was not saved'), async (startMonth: number) => {
    await api('PUT /admin/academic-year', { body: { startMonth, everySchool } });
    return { message: t('Academic year saved') };
  });
  return (
    <Dialog
      title={t('Configure Academic Year')}
      description={t('Schools that sign up from now on begin with this month.')}
      onClose={onClose}
    >
      <Loaded query={year} failure={t('The academic year could not be loaded')} rows={2}>
        {({ startMonth }) => (
          <ActionForm
            action={t('Save')}
            busy={save.isPending}
            onSubmit={() => save.mutate(chosen ?? startMonth, { onSuccess: onClose })}
            onCancel={onClose}
          >
            <MonthField value={chosen ?? startMonth} onChange={setChosen} />
            <CheckField
              label={t('Also change every existing school')}
              hint={t(
                "This replaces each school's own choice, and changes its attendance figures for the year.",
              )}
              checked={everySchool}
              onChange={setEverySchool}
            />
          </ActionForm>
        )}
      </Loaded>
    </Dialog>
  );
}
