import { GraduationCap, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Page } from '../../../components/page';
import { ROSTER_PATH } from '../../school/roster/paths';
import { useManagesSchool } from '../../school/settings/queries';

export function NoClassToday(): ReactElement {
  return (
    <EmptyState icon={GraduationCap} title={t('You have no class today')}>
      {t(
        'Ask the head to assign you a class, or the office to name you as a substitute. It will appear here by itself.',
      )}
    </EmptyState>
  );
}

export function NoClasses(): ReactElement {
  const manages = useManagesSchool();
  const action = (
    <ButtonLink to={ROSTER_PATH} icon={Upload}>
      {t('Import your roster')}
    </ButtonLink>
  );
  return (
    <Page title={t('Attendance')}>
      {manages ? (
        <EmptyState icon={GraduationCap} title={t('No classes yet')} action={action}>
          {t('Import your list of pupils, and every class gets its register.')}
        </EmptyState>
      ) : (
        <NoClassToday />
      )}
    </Page>
  );
}
