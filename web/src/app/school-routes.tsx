import type { RouteObject } from 'react-router-dom';
import { homeOf } from '../lib/paths';
import { ROSTER_PATH } from '../areas/school/roster/paths';
import { HeadOrOffice } from './head-or-office';
import { atPaths, screen } from './screen';

const daily: RouteObject[] = [
  ...atPaths({
    overview: screen('SchoolOverviewPage', () => import('./overview/school-overview-page')),
    attendance: screen('RegisterPage', () => import('../areas/attendance/registers/register-page')),
    'leave-notes': screen(
      'LeaveNotesPage',
      () => import('../areas/attendance/leave/leave-notes-page'),
    ),
  }),
  {
    path: 'monitoring',
    ...screen('SchoolsAskedIssue', () => import('../areas/safety/monitoring/asked-issue')),
    children: [
      {
        index: true,
        ...screen('MonitoringPage', () => import('../areas/safety/monitoring/monitoring-page')),
      },
    ],
  },
  ...atPaths({
    absentees: screen('AbsenteesPage', () => import('./overview/absentees-page')),
    'alert-ladder': screen('LadderPage', () => import('../areas/safety/ladder/ladder-page')),
  }),
];

const exams = atPaths({
  marks: screen('MarksPage', () => import('../areas/results/exams/marks-page')),
  'marks/new': screen('NewExamsPage', () => import('../areas/results/exams/new-exams-page')),
  'marks/subjects': screen('SubjectsPage', () => import('../areas/results/exams/subjects-page')),
  'marks/exams/:examId': screen('ExamPage', () => import('../areas/results/exams/exam-page')),
  'marks/exams/:examId/import': screen(
    'MarksImportPage',
    () => import('../areas/results/exams/marks-import-page'),
  ),
  'marks/results': screen(
    'ResultsPage',
    () => import('../areas/results/class-results/results-page'),
  ),
  'report-cards': screen(
    'ReportCardsPage',
    () => import('../areas/results/report-cards/report-cards-page'),
  ),
});

const lookingBack = atPaths({
  analytics: screen('SchoolAnalyticsPage', () => import('./analytics/school-analytics-page')),
  reports: screen('ReportsPage', () => import('./analytics/reports-page')),
  'reports/register': screen(
    'MonthlyRegisterPage',
    () => import('../areas/attendance/reports/monthly-register-page'),
  ),
  'reports/shortage': screen(
    'ShortagePage',
    () => import('../areas/attendance/reports/shortage-page'),
  ),
  'reports/early-warning': screen(
    'EarlyWarningPage',
    () => import('../areas/attendance/early-warning/early-warning-page'),
  ),
  'reports/warnings/:studentId/:warningId': screen(
    'LetterPage',
    () => import('../areas/attendance/early-warning/letter-page'),
  ),
});

const records: RouteObject[] = [
  ...atPaths({
    roster: screen('RosterPage', () => import('../areas/school/roster/roster-page')),
    'roster/:studentId': screen('PupilPage', () => import('./pupil/pupil-page')),
    calendar: screen('CalendarPage', () => import('../areas/school/calendar/calendar-page')),
  }),
  {
    element: <HeadOrOffice otherwise={ROSTER_PATH} />,
    children: atPaths({
      'roster/import': screen(
        'RosterImportPage',
        () => import('../areas/school/import/roster-import-page'),
      ),
      'roster/attendance-import': screen(
        'AttendanceImportPage',
        () => import('../areas/attendance/import/attendance-import-page'),
      ),
      'roster/promotion': screen(
        'PromotionPage',
        () => import('../areas/school/promotion/promotion-page'),
      ),
    }),
  },
  {
    element: <HeadOrOffice otherwise={homeOf('school')} />,
    children: atPaths({
      families: screen('FamiliesPage', () => import('../areas/school/families/families-page')),
      staff: screen('StaffPage', () => import('../areas/school/staff/staff-page')),
      referral: screen('ReferralPage', () => import('../areas/school/referrals/referral-page')),
    }),
  },
];

export const schoolRoutes = [...daily, ...exams, ...lookingBack, ...records];
