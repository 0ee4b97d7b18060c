import { Table } from 'lucide-react';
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
import { monthAfter, monthsUpTo } from '../../school/calendar/months';
import { classChoices } from '../../school/settings/class-names';
import type { SchoolAndClasses } from '../../school/settings/with-school';
import { ExportButtons } from '../../../components/export-buttons';
import { RegisterGrid } from './register-grid';
import { RegisterKey } from './register-key';
import { ReportFrame } from './report-frame';

export default function MonthlyRegisterPage(): ReactElement {
  return (
    <ReportFrame title={t('Monthly register')}>{(loaded) => <Register {...loaded} />}</ReportFrame>
  );
}

function Register({ school, classes }: SchoolAndClasses): ReactElement {
  const [search, change] = useAddress();
  const id = (classes.find((each) => each.id === search.get('class')) ?? classes[0])?.id ?? '';
  const month = (parseDay(`${search.get('month') ?? ''}-01`) ?? school.today).slice(0, 7);
  // Next month's blank sheet is of use too.
  const months = [...new Set([...monthsUpTo(monthAfter(school.today.slice(0, 7))), month])];
  const query = useReply(
    ['attendance', 'monthly-register', id, month],
    'GET /classes/:id/monthly-register',
    { params: { id }, query: { month } },
  );
  const exports = (
    <ExportButtons
      fetchFile={(format) =>
        api('GET /classes/:id/register-export', { params: { id }, query: { month, format } })
      }
    />
  );
  return (
    <>
      <div className="grid max-w-md grid-cols-[2fr_3fr] gap-3">
        <OneOf
          label={t('Class')}
          choices={classChoices(classes)}
          value={id}
          onChange={(to) => change({ class: to })}
        />
        <OneOf
          label={t('Month')}
          choices={months.map((value) => ({ value, label: formatMonth(value) }))}
          value={month}
          onChange={(to) => change({ month: to })}
        />
      </div>
      <Loaded query={query} failure={t('Failed to load the register')} rows={6}>
        {(register) =>
          register.items.length === 0 ? (
            <EmptyState icon={Table} title={t('Nobody was in this class that month')}>
              {t('Choose another class or month.')}
            </EmptyState>
          ) : (
            <PrintSheet landscape actions={exports}>
              <SheetPage
                school={school}
                title={t('Attendance register')}
                lead={`${register.className} · ${formatMonth(month)}`}
              >
                <RegisterGrid register={register} />
                <div className="register-foot break-inside-avoid">
                  <RegisterKey register={register} />
                  <Signatures labels={[t('Class teacher'), t('Principal')]} />
                </div>
              </SheetPage>
            </PrintSheet>
          )
        }
      </Loaded>
    </>
  );
}
