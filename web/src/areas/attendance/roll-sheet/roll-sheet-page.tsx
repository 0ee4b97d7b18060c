import { ClipboardCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { OneOf } from '../../../components/choices';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { PrintSheet, SheetPage, Signatures } from '../../../components/print-sheet';
import { useAddress } from '../../../components/use-address';
import { api } from '../../../lib/api';
import { formatMonth } from '../../../lib/dates';
import { useReply } from '../../../lib/queries';
import { parseDay } from '../../../lib/time';
import { monthsUpTo } from '../../school/calendar/months';
import { classesOrAll } from '../../school/settings/class-names';
import type { SchoolAndClasses } from '../../school/settings/with-school';
import { ExportButtons } from '../../../components/export-buttons';
import { ReportFrame } from '../reports/report-frame';
import { RollGrid } from './roll-grid';

/** With more roll calls than this, the paper is turned on its side. */
const MOST_UPRIGHT = 2;

export default function RollSheetPage(): ReactElement {
  return (
    <ReportFrame title={t('Roll-call record')}>{(loaded) => <Record {...loaded} />}</ReportFrame>
  );
}

function Record({ school, classes }: SchoolAndClasses): ReactElement {
  const [search, change] = useAddress();
  // It opens on one class, since a whole school's month is slow to draw on a phone.
  const chosen = classes.find(({ id }) => id === search.get('class')) ?? classes[0];
  const classId = search.get('class') === 'all' ? undefined : chosen?.id;
  const month = (parseDay(`${search.get('month') ?? ''}-01`) ?? school.today).slice(0, 7);
  const months = [...new Set([...monthsUpTo(school.today.slice(0, 7)), month])];
  // Every class's month is too much to fetch again at each tap in the school.
  const topic = classId ? 'day' : 'school';
  const query = useReply([topic, 'roll-sheet', classId, month], 'GET /reports/roll-calls', {
    query: { classId, month },
  });
  const exports = (
    <ExportButtons
      fetchFile={(format) =>
        api('GET /reports/roll-calls-export', { query: { classId, month, format } })
      }
    />
  );
  return (
    <>
      <div className="grid max-w-md grid-cols-2 gap-3">
        <OneOf
          label={t('Class')}
          choices={classesOrAll(classes)}
          value={classId ?? ''}
          onChange={(to) => change({ class: to || 'all' })}
        />
        <OneOf
          label={t('Month')}
          choices={months.map((value) => ({ value, label: formatMonth(value) }))}
          value={month}
          onChange={(to) => change({ month: to })}
        />
      </div>
      <Loaded query={query} failure={t('Failed to load the roll calls')} rows={6}>
        {({ items, timeZone }) =>
          items.length === 0 ? (
            <EmptyState icon={ClipboardCheck} title={t('No school days to show')}>
              {t('Choose another class or month.')}
            </EmptyState>
          ) : (
            <PrintSheet
              landscape={items.some(({ rollCalls }) => rollCalls.length > MOST_UPRIGHT)}
              actions={exports}
            >
              {items.map((sheet) => (
                <SheetPage
                  key={sheet.classId}
                  school={school}
                  title={t('Roll-call record')}
                  lead={`${sheet.className} · ${formatMonth(month)}`}
                >
                  <RollGrid sheet={sheet} timeZone={timeZone} />
                  <Signatures labels={[t('Class teacher'), t('Principal')]} />
                </SheetPage>
              ))}
            </PrintSheet>
          )
        }
      </Loaded>
    </>
  );
}
