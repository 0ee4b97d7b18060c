import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { t } from '#domain/language';
import { Page } from '../../../components/page';
import { useSession } from '../../../lib/session';
import { FamilyData } from './family-data';
import { SchoolData } from './school-data';

export default function OwnDataPage(): ReactElement {
  const { user } = useSession();
  const isParent = user?.userType === 'parent';
  if (!isParent && user?.role !== 'head') return <Navigate to="/account" replace />;
  return (
    <Page title={t('Privacy and Data')}>
      <div className="flex max-w-xl flex-col gap-4">
        {isParent ? <FamilyData /> : <SchoolData />}
      </div>
    </Page>
  );
}
