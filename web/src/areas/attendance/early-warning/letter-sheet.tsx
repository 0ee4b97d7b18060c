import type { ReactElement } from 'react';
import type { Reply } from '#contracts/routes';
import type { SchoolView } from '#contracts/school/settings';
import { percentText } from '#domain/attendance/monthly-register';
import { t } from '#domain/language';
import { reasonsOf } from '#domain/warning-grounds';
import { SheetPage, Signatures } from '../../../components/print-sheet';
import { onSheet } from '../../../components/sheet-language';
import { formatDate } from '../../../lib/dates';

interface Props {
  school: SchoolView;
  name: string;
  className: string;
  warning: Reply<'GET /students/:id/outlook'>['warnings'][number];
}

export const LetterSheet = onSheet(function LetterSheet(props: Props): ReactElement {
  const { school, name, className, warning } = props;
  const { asOn, year, threshold, grounds, text, sentBy } = warning;
  return (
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
  );
});
