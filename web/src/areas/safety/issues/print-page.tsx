import { type ReactElement, useState } from 'react';
import { useParams } from 'react-router-dom';
import type { IssueDetail } from '#contracts/safety/issues';
import { t } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { CheckField } from '../../../components/check-field';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { PrintSheet } from '../../../components/print-sheet';
import { searchPath } from '../../../lib/paths';
import { useIssue } from './queries';
import { SearchSheet } from './search-sheet';

export default function PrintPage(): ReactElement {
  const { issueId = '' } = useParams();
  return (
    <Page
      back={<BackLink to={searchPath(issueId)} label={t('Issue')} />}
      title={t('Page to print')}
      lead={t('One side of A4. The oldest entries of a long timeline are left off.')}
    >
      <Loaded query={useIssue(issueId)} failure={t('Failed to load attendance issues')} rows={5}>
        {(issue) => <Preview issue={issue} />}
      </Loaded>
    </Page>
  );
}

function Preview({ issue }: { issue: IssueDetail }): ReactElement {
  const [forPolice, setForPolice] = useState(false);
  return (
    <>
      {issue.confidential && (
        <div className="max-w-[210mm]">
          <CheckField
            label={t('This copy is for the police')}
            hint={t(
              "Adds the family's numbers, and any custody note and barred adults. Leave it off a page that is handed round.",
            )}
            value={forPolice}
            onChange={setForPolice}
          />
        </div>
      )}
      <PrintSheet>
        <SearchSheet issue={issue} forPolice={forPolice} />
      </PrintSheet>
    </>
  );
}
