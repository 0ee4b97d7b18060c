import type { ReactElement } from 'react';
import { Page } from '../../components/page';
import { BackToRoster } from '../roster/back-to-roster';
import { RosterImport } from './roster-import';

export function RosterImportPage(): ReactElement {
  return (
    <>
      <BackToRoster />
      <Page
        title="Import pupils"
        lead="An import adds and updates. It removes nobody, and is safe to repeat."
      >
        <RosterImport title="Your file" />
      </Page>
    </>
  );
}
