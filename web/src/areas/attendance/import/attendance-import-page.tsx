import type { ReactElement } from 'react';
import type { AttendanceField, AttendanceImport } from '#contracts/attendance/import';
import { locale, plural, t } from '#domain/language';
import { STATUSES } from '#domain/marks';
import { Badge } from '../../../components/badge';
import { ButtonLink } from '../../../components/button';
import { Page } from '../../../components/page';
import { STATUS_LOOK } from '../../../components/status';
import { api } from '../../../lib/api';
import { formatDate } from '../../../lib/dates';
import { rich } from '../../../lib/rich';
import { BackToRoster } from '../../school/roster/back-to-roster';
import { ROSTER_PATH } from '../../school/roster/paths';
import { ImportForm, type ImportKind } from '../../school/import/import-form';
import { useImport } from '../../school/import/use-import';

const fields: Record<AttendanceField, string> = {
  admissionNo: t('Admission number'),
  pen: t('PEN (UDISE+)'),
  name: t("Pupil's name"),
  date: t('Date'),
  status: t('Status'),
};

const KIND: ImportKind = {
  lead: t(
    'One mark a row: admission number, a date before today, and Present, Absent, Late, Half day, Leave, On duty or Holiday. A register with a column for each day works too.',
  ),
  fileLabel: t('Attendance file'),
  importLabel: (count) => plural('Import {{count}} mark', 'Import {{count}} marks', count),
  tally: ({ created, updated, unchanged }) =>
    plural(
      '{{count}} new mark, {{updated}} updated and {{unchanged}} unchanged.',
      '{{count}} new marks, {{updated}} updated and {{unchanged}} unchanged.',
      created,
      { updated, unchanged },
    ),
  fields,
  template: { name: 'haazir-attendance-template.csv', headers: 'Admission No,Date,Status' },
  done: {
    title: t('Attendance imported'),
    text: t('No issue was raised, and no family was told.'),
  },
};

export default function AttendanceImportPage(): ReactElement {
  const importing = useImport(
    (form, watch) => api('POST /attendance/imports', { form, ...watch }),
    {},
  );
  return (
    <Page
      back={<BackToRoster />}
      title={t('Import earlier attendance')}
      lead={t(
        'For a school that joins mid-year. It counts towards percentages, and alerts nobody.',
      )}
    >
      <ImportForm
        title={t('Your file')}
        kind={KIND}
        importing={importing}
        next={<ButtonLink to={ROSTER_PATH}>{t('See the roster')}</ButtonLink>}
      >
        {importing.result && <NewMarks preview={importing.result.preview} />}
      </ImportForm>
    </Page>
  );
}

/** The span is what gives away a file whose days and months were swapped. */
function NewMarks({ preview }: Pick<AttendanceImport, 'preview'>): ReactElement | null {
  const { pupils, from, to, counts } = preview;
  if (!from || !to) return null;
  const span =
    from === to
      ? t('on {{day}}', { day: formatDate(from) })
      : t('from {{from}} to {{to}}', { from: formatDate(from), to: formatDate(to) });
  return (
    <div className="flex flex-col gap-2">
      <p>
        {rich('New marks for {{pupils}}, {{span}}', {
          pupils: plural('{{count}} pupil', '{{count}} pupils', pupils),
          span: <span className="font-semibold">{span}</span>,
        })}
      </p>
      <div className="flex flex-wrap gap-2">
        {STATUSES.filter((status) => counts[status]).map((status) => {
          const { label, tone, icon } = STATUS_LOOK[status];
          return (
            <Badge key={status} tone={tone} icon={icon}>
              {label}: {counts[status]?.toLocaleString(locale())}
            </Badge>
          );
        })}
      </div>
    </div>
  );
}
