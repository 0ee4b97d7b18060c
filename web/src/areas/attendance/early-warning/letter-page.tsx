import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { SchoolView } from '#contracts/school/settings';
import { reasonsOf } from '#domain/warning-grounds';
import { t } from '#domain/language';
import { percentText } from '#domain/attendance/monthly-register';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { PrintSheet, SheetPage, Signatures } from '../../../components/print-sheet';
import { formatDate } from '../../../lib/dates';
import { ReportFrame } from '../reports/report-frame';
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
  return (
    <Loaded query={useOutlook(studentId)} failure={t('Failed to load the warning')}>
      {({ name, className, warnings }) => {
        const warning = warnings.find(({ id }) => id === warningId);
        if (!warning) return <Notice tone="danger" title={t('There is no such warning.')} />;
        const { asOn, year, threshold, grounds, text, sentBy } = warning;
        return (
          <PrintSheet>
            <SheetPage school={school} title={t('Attendance warning')} lead={formatDate(asOn)}>
              <div className="flex flex-col gap-4 py-4">
                <p className="font-bold">
                  {t('To the parent or guardian of {{name}}, {{className}}', { name, className })}
                </p>
                {reasonsOf(grounds, threshold).map((reason) => (
                  <p key={reason}>{reason}</p>
                ))}
                <p>
                  {t(
                    'As on {{day}}, your child has attended {{attended}} of {{days}} school days, which is {{percent}}%.',
                    {
                      day: formatDate(asOn),
                      attended: year.attended,
                      days: year.days,
                      percent: percentText(year),
                    },
                  )}
                </p>
                {text && <p className="wrap-anywhere whitespace-pre-line">{text}</p>}
                <p>
                  {t('Please sign this letter and send it back. To talk it over, ring {{phone}}.', {
                    phone: school.phone,
                  })}
                </p>
              </div>
              <Signatures labels={[sentBy, t('Parent or guardian')]} />
            </SheetPage>
          </PrintSheet>
        );
      }}
    </Loaded>
  );
}
