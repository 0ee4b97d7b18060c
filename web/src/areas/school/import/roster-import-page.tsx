import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Page } from '../../../components/page';
import { BackToRoster } from '../roster/back-to-roster';
import { RosterImport } from './roster-import';

export default function RosterImportPage(): ReactElement {
  return (
    <Page
      back={<BackToRoster />}
      title={t('Import pupils')}
      lead={t('An import adds and updates. It removes nobody, and is safe to repeat.')}
    >
      <RosterImport title={t('Your file')} />
    </Page>
  );
}
