import { ChevronRight, MapPinned, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Page, Section } from '../../../components/page';
import { TRIPS_PATH } from '../../../lib/paths';
import { useList } from '../../../lib/queries';
import { useManagesSchool } from '../settings/queries';
import { type SchoolAndClasses, WithSchool } from '../settings/with-school';
import { useShifts } from '../shifts/queries';
import { ShiftList } from '../shifts/shift-list';
import { ThreeADay } from '../shifts/three-a-day';
import { ClosureDialog } from './closure-dialog';
import { ClosureList } from './closure-list';
import { SchoolMonth } from './school-month';
import { SchoolWeek } from './school-week';

export default function CalendarPage(): ReactElement {
  return <WithSchool>{(loaded) => <Calendar {...loaded} />}</WithSchool>;
}

function Calendar({ school, classes }: SchoolAndClasses): ReactElement {
  const manages = useManagesSchool();
  const query = useList(['school', 'closures'], 'GET /calendar/closures');
  const shiftsQuery = useShifts();
  const shifts = shiftsQuery.data?.items ?? [];
  const [adding, setAdding] = useState(false);
  const add = (
    <Button icon={Plus} className="max-sm:w-full" onClick={() => setAdding(true)}>
      {t('Add a holiday or closure')}
    </Button>
  );
  return (
    <Page title={t('Calendar')} lead={t('When the school is open')} aside={manages && add}>
      <Loaded query={query} failure={t('Failed to load the calendar')} rows={5}>
        {(closures) => (
          <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:gap-6">
            <div className="flex flex-col gap-4 lg:gap-6">
              {shiftsQuery.data && <ThreeADay school={school} shifts={shifts} />}
              <SchoolWeek
                school={school}
                firstShift={shifts.length > 1 ? shifts[0]?.name : undefined}
              />
              <Section card title={t('Holidays and closures')}>
                <ClosureList school={school} classes={classes} closures={closures} />
              </Section>
              <Link
                to={TRIPS_PATH}
                className="card flex items-center gap-3 px-4 py-2.5 leading-snug"
              >
                <MapPinned size={20} className="text-brand-700" />
                <span className="min-w-0 flex-1">
                  <span className="block font-semibold text-brand-700">{t('Trips')}</span>{' '}
                  <span className="text-sm text-muted">
                    {t('Who may go, who went, and who is back.')}
                  </span>
                </span>
                <ChevronRight size={18} className="text-muted" />
              </Link>
            </div>
            <div className="flex flex-col gap-4 lg:gap-6">
              <SchoolMonth school={school} shifts={shifts} closures={closures} />
              <Loaded query={shiftsQuery} failure={t('Failed to load the shifts')} rows={1}>
                {() => <ShiftList school={school} classes={classes} shifts={shifts} />}
              </Loaded>
            </div>
          </div>
        )}
      </Loaded>
      {adding && (
        <ClosureDialog school={school} classes={classes} onClose={() => setAdding(false)} />
      )}
    </Page>
  );
}
