import {
  Award,
  ChevronRight,
  ClipboardCheck,
  DoorClosed,
  ListChecks,
  Table,
  TrendingDown,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { Page } from '../../components/page';
import { REPORT_CARDS_PATH } from '../../areas/results/report-cards/paths';
import { EARLY_WARNING_PATH, REPORTS_PATH } from '../../areas/attendance/reports/paths';
import { CLOSING_PATH } from '../../areas/safety/closing/paths';
import { useManagesSchool } from '../../areas/school/settings/queries';
import { useShifts } from '../../areas/school/shifts/queries';

const REPORTS = [
  {
    to: EARLY_WARNING_PATH,
    icon: TrendingDown,
    title: t('Early warning'),
    text: t('Who is short of attendance, heading there, or away for days on end.'),
  },
  {
    to: `${REPORTS_PATH}/register`,
    icon: Table,
    title: t('Monthly register'),
    text: t('A class for a month, with a column a day and the totals brought forward.'),
  },
  {
    to: `${REPORTS_PATH}/shortage`,
    icon: ListChecks,
    title: t('Shortage list'),
    text: t('Pupils below the required attendance, as on any date.'),
  },
  {
    to: REPORT_CARDS_PATH,
    icon: Award,
    title: t('Report cards'),
    text: t('Marks, grades and attendance, a page for each pupil.'),
  },
];

const ROLL_CALLS = {
  to: `${REPORTS_PATH}/roll-calls`,
  icon: ClipboardCheck,
  title: t('Roll-call record'),
  text: t('When each roll call of a month was taken, and by whom. For an inspector.'),
};

const CLOSING = {
  to: CLOSING_PATH,
  icon: DoorClosed,
  title: t('Closing the day'),
  text: t('Who was handed over at the end of each shift, as the head signed it.'),
};

export default function ReportsPage(): ReactElement {
  const ofRolls = useManagesSchool() ? [ROLL_CALLS, CLOSING] : [ROLL_CALLS];
  const reports = useShifts().data?.hasRollCalls ? [...REPORTS, ...ofRolls] : REPORTS;
  return (
    <Page title={t('Reports')} lead={t('To act on, print or export.')}>
      <ul className="grid gap-3 lg:grid-cols-2">
        {reports.map(({ to, icon: Icon, title, text }) => (
          <li key={to}>
            <Link
              to={to}
              className="card flex h-full items-center gap-3 p-4 hover:bg-brand-50 md:p-5"
            >
              <span className="grid size-12 shrink-0 place-items-center rounded-xl bg-brand-50 text-brand-700">
                <Icon size={24} />
              </span>
              <div className="min-w-0 flex-1">
                <h2 className="text-lg leading-tight font-bold">{title}</h2>
                <p className="leading-snug text-muted">{text}</p>
              </div>
              <ChevronRight size={20} className="text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    </Page>
  );
}
