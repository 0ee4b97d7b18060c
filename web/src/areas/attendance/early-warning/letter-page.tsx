import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { PrintSheet } from '../../../components/print-sheet';
import { SheetLanguage, useSheetLanguage } from '../../../components/sheet-language';
import { ReportFrame } from '../reports/report-frame';
import { LetterSheet } from './letter-sheet';
import { useOutlook } from './queries';

/** A recorded warning on paper, for a family that has no email or that must sign for it. */
export default function LetterPage(): ReactElement {
  return (
    <ReportFrame title={t('Warning letter')}>
      {({ school }) => <Letter school={school} />}
    </ReportFrame>
  );
}

function Letter({ school }: { school: SchoolView }): ReactElement {
  const { studentId = '', warningId } = useParams();
  const sheet = useSheetLanguage(school.contactLanguage);
  return (
    <Loaded query={useOutlook(studentId)} failure={t('Failed to load the warning')}>
      {({ name, className, warnings }) => {
        const warning = warnings.find(({ id }) => id === warningId);
        if (!warning) return <Notice tone="danger" title={t('There is no such warning.')} />;
        return (
          <SheetLanguage value={sheet.language}>
            <div className="max-w-60">{sheet.picker}</div>
            <PrintSheet>
              <LetterSheet school={school} name={name} className={className} warning={warning} />
            </PrintSheet>
          </SheetLanguage>
        );
      }}
    </Loaded>
  );
}
