import type { RouteObject } from 'react-router-dom';
import { homeOf } from '../lib/paths';
import { ROSTER_PATH } from '../areas/school/roster/paths';
import { HeadOrOffice } from './head-or-office';
import { atPaths, screen } from './screen';
import { NotForGuard } from './not-for-guard';

const daily: RouteObject[] = [
  ...atPaths({
    overview: () => import('./overview/school-overview-page'),
    attendance: () => import('./staff-attendance-page'),
    roll: () => import('../areas/safety/rolls/roll-page'),
    trips: () => import('../areas/safety/trips/trips-page'),
    'trips/:tripId': () => import('../areas/safety/trips/trip-page'),
    'trips/:tripId/count': () => import('../areas/safety/trips/count-page'),
    'leave-notes': () => import('../areas/attendance/leave/leave-notes-page'),
  }),
  {
    path: 'monitoring',
    ...screen(() => import('../areas/safety/monitoring/asked-issue')),
    children: [
      { index: true, ...screen(() => import('../areas/safety/monitoring/monitoring-page')) },
    ],
  },
  ...atPaths({
    whereabouts: () => import('../areas/safety/whereabouts/names-page'),
    absentees: () => import('./overview/absentees-page'),
    'last-answers': () => import('../areas/safety/monitoring/last-answers-page'),
    'alert-ladder': () => import('../areas/safety/ladder/ladder-page'),
  }),
];

const exams = atPaths({
  marks: () => import('../areas/results/exams/marks-page'),
  'marks/new': () => import('../areas/results/exams/new-exams-page'),
  'marks/subjects': () => import('../areas/results/exams/subjects-page'),
  'marks/exams/:examId': () => import('../areas/results/exams/exam-page'),
  'marks/exams/:examId/import': () => import('../areas/results/exams/marks-import-page'),
  'marks/results': () => import('../areas/results/class-results/results-page'),
  'report-cards': () => import('../areas/results/report-cards/report-cards-page'),
});

const lookingBack = atPaths({
  analytics: () => import('./analytics/school-analytics-page'),
  reports: () => import('./analytics/reports-page'),
  'reports/register': () => import('../areas/attendance/reports/monthly-register-page'),
  'reports/roll-calls': () => import('../areas/attendance/roll-sheet/roll-sheet-page'),
  'reports/shortage': () => import('../areas/attendance/reports/shortage-page'),
  'reports/early-warning': () => import('../areas/attendance/early-warning/early-warning-page'),
  'reports/warnings/:studentId/:warningId': () =>
    import('../areas/attendance/early-warning/letter-page'),
});

const records: RouteObject[] = [
  ...atPaths({
    roster: () => import('../areas/school/roster/roster-page'),
    'roster/:studentId': () => import('./pupil/pupil-page'),
    notices: () => import('../areas/school/notices/notices-page'),
    'notices/new': () => import('../areas/school/notices/write-notice-page'),
    'notices/:noticeId': () => import('../areas/school/notices/notice-page'),
    calendar: () => import('../areas/school/calendar/calendar-page'),
  }),
  {
    element: <HeadOrOffice otherwise={ROSTER_PATH} />,
    children: atPaths({
      'roster/import': () => import('../areas/school/import/roster-import-page'),
      'roster/attendance-import': () => import('../areas/attendance/import/attendance-import-page'),
      'roster/photos': () => import('../areas/school/custody/photos-page'),
      'roster/promotion': () => import('../areas/school/promotion/promotion-page'),
    }),
  },
  {
    element: <HeadOrOffice otherwise={homeOf('school')} />,
    children: atPaths({
      families: () => import('../areas/school/families/families-page'),
      'families/whatsapp': () => import('../areas/school/families/whatsapp-page'),
      buses: () => import('../areas/safety/fleet/fleet-page'),
      'bus-setup': () => import('../areas/school/buses/bus-setup-page'),
      'bus-setup/:busId': () => import('../areas/school/buses/one-bus-page'),
      staff: () => import('../areas/school/staff/staff-page'),
      cards: () => import('../areas/safety/cards/cards-page'),
      closing: () => import('../areas/safety/closing/closing-page'),
      'closing/print': () => import('../areas/safety/closing/print-page'),
      musters: () => import('../areas/safety/muster/musters-page'),
      'musters/:musterId': () => import('../areas/safety/muster/record-page'),
      'trips/new': () => import('../areas/safety/trips/plan-page'),
      'trips/:tripId/change': () => import('../areas/safety/trips/change-page'),
      'notices/rehearsals': () => import('../areas/school/rehearsals/rehearsals-page'),
      'notices/rehearsals/:rehearsalId': () => import('../areas/school/rehearsals/rehearsal-page'),
      schools: () => import('./overview/all-schools-page'),
      referral: () => import('../areas/school/referrals/referral-page'),
    }),
  },
];

/** The screens that a guard or an attendant may open too. */
const anyStaff = atPaths({
  'report-missing': () => import('../areas/safety/report/report-missing-page'),
  issues: () => import('../areas/safety/issues/searches-page'),
  'issues/:issueId': () => import('../areas/safety/issues/issue-page'),
  'issues/:issueId/print': () => import('../areas/safety/issues/print-page'),
  muster: () => import('../areas/safety/muster/muster-page'),
  bus: () => import('../areas/safety/bus/bus-page'),
  gate: () => import('../areas/safety/gate/gate-page'),
});

export const schoolRoutes: RouteObject[] = [
  ...anyStaff,
  { element: <NotForGuard />, children: [...daily, ...exams, ...lookingBack, ...records] },
];
