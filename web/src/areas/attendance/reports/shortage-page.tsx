import type { ReactElement } from 'react';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { DayPicker } from '../../../components/day-picker';
import { Loaded } from '../../../components/loaded';
import { PrintSheet, SheetPage, Signatures } from '../../../components/print-sheet';
import { useAddress } from '../../../components/use-address';
import { api } from '../../../lib/api';
import { formatDate } from '../../../lib/dates';
import { useReply } from '../../../lib/queries';
import { parseDay } from '../../../lib/time';
import { useManagesSchool } from '../../school/settings/queries';
import type { SchoolAndClasses } from '../../school/settings/with-school';
import { ClassFilter } from '../../school/settings/class-filter';
import { ExportButtons } from '../../../components/export-buttons';
import { ReportFrame } from './report-frame';
import { ShortageTable } from './shortage-table';

export default function ShortagePage(): ReactElement {
  return <ReportFrame title={t('Shortage list')}>{(loaded) => <List {...loaded} />}</ReportFrame>;
}

function List({ school, classes }: SchoolAndClasses): ReactElement {
  const manages = useManagesSchool();
  const [search, change] = useAddress();
  const chosen = classes.find(({ id }) => id === search.get('class'));
  const asked = parseDay(search.get('date')) ?? school.today;
  const filter = { date: asked < school.today ? asked : school.today, classId: chosen?.id };
  const query = useReply(['attendance', 'shortage', filter], 'GET /reports/shortage', {
    query: filter,
  });
  const exports = (
    <ExportButtons
      fetchFile={(format) => api('GET /reports/shortage-export', { query: { ...filter, format } })}
    />
  );
  // A teacher's list is of some classes only, and the paper must say which.
  const covered =
    manages && !chosen ? t('All classes') : (chosen ? [chosen] : classes).map(className).join(', ');
  return (
    <>
      <div className="grid max-w-md grid-cols-2 gap-3 sm:grid-cols-[2fr_3fr]">
        <ClassFilter
          classes={classes}
          value={chosen?.id}
          onChange={(to) => change({ class: to })}
        />
        <fieldset className="min-w-0">
          <legend className="mb-1 text-sm font-semibold">{t('As on')}</legend>
          <DayPicker value={filter.date} onChange={(date) => change({ date })} />
        </fieldset>
      </div>
      <Loaded query={query} failure={t('Failed to load the shortage list')} rows={6}>
        {(shortage) => (
          <PrintSheet actions={exports}>
            <SheetPage
              school={school}
              title={t('Shortage of attendance')}
              lead={t('Below {{threshold}}% as on {{day}}', {
                threshold: shortage.threshold,
                day: formatDate(shortage.asOn),
              })}
            >
              <ShortageTable shortage={shortage} />
              <div className="break-inside-avoid">
                <p className="mt-2 text-xs">
                  {t('Counted from {{day}}, and tested before rounding. Classes: {{classes}}.', {
                    day: formatDate(shortage.from),
                    classes: covered,
                  })}
                </p>
                <Signatures labels={[t('Prepared by'), t('Principal')]} />
              </div>
            </SheetPage>
          </PrintSheet>
        )}
      </Loaded>
    </>
  );
}
