import type { RouteObject } from 'react-router-dom';
import { HeadOrOffice } from './head-or-office';
import { screen } from './screen';

const daily: RouteObject[] = [
  {
    path: 'overview',
    ...screen('SchoolOverviewPage', () => import('../features/overview/school-overview-page')),
  },
  {
    path: 'attendance',
    ...screen('RegisterPage', () => import('../features/register/register-page')),
  },
  {
    path: 'leave-notes',
    ...screen('LeaveNotesPage', () => import('../features/leave/leave-notes-page')),
  },
  {
    path: 'monitoring',
    ...screen('SchoolsAskedIssue', () => import('../features/monitoring/asked-issue')),
    children: [
      {
        index: true,
        ...screen('MonitoringPage', () => import('../features/monitoring/monitoring-page')),
      },
    ],
  },
  {
    path: 'absentees',
    ...screen('AbsenteesPage', () => import('../features/overview/absentees-page')),
  },
  { path: 'alert-ladder', ...screen('LadderPage', () => import('../features/ladder/ladder-page')) },
];

const exams: RouteObject[] = [
  { path: 'marks', ...screen('MarksPage', () => import('../features/exams/marks-page')) },
  {
    path: 'marks/new',
    ...screen('NewExamsPage', () => import('../features/exams/new-exams-page')),
  },
  {
    path: 'marks/subjects',
    ...screen('SubjectsPage', () => import('../features/exams/subjects-page')),
  },
  {
    path: 'marks/exams/:examId',
    ...screen('ExamPage', () => import('../features/exams/exam-page')),
  },
  {
    path: 'marks/exams/:examId/import',
    ...screen('MarksImportPage', () => import('../features/exams/marks-import-page')),
  },
  {
    path: 'marks/results',
    ...screen('ResultsPage', () => import('../features/performance/results-page')),
  },
  {
    path: 'report-cards',
    ...screen('ReportCardsPage', () => import('../features/performance/report-cards-page')),
  },
];

const lookingBack: RouteObject[] = [
  {
    path: 'analytics',
    ...screen('SchoolAnalyticsPage', () => import('../features/analytics/school-analytics-page')),
  },
  { path: 'reports', ...screen('ReportsPage', () => import('../features/reports/reports-page')) },
  {
    path: 'reports/register',
    ...screen('MonthlyRegisterPage', () => import('../features/reports/monthly-register-page')),
  },
  {
    path: 'reports/shortage',
    ...screen('ShortagePage', () => import('../features/reports/shortage-page')),
  },
  {
    path: 'reports/early-warning',
    ...screen('EarlyWarningPage', () => import('../features/warnings/early-warning-page')),
  },
  {
    path: 'reports/warnings/:studentId/:warningId',
    ...screen('LetterPage', () => import('../features/warnings/letter-page')),
  },
];

const records: RouteObject[] = [
  { path: 'roster', ...screen('RosterPage', () => import('../features/roster/roster-page')) },
  {
    path: 'roster/:studentId',
    ...screen('PupilPage', () => import('../features/pupils/pupil-page')),
  },
  {
    path: 'calendar',
    ...screen('CalendarPage', () => import('../features/calendar/calendar-page')),
  },
  {
    ...screen('ManagersOnly', () => import('../features/roster/managers-only')),
    children: [
      {
        path: 'roster/import',
        ...screen('RosterImportPage', () => import('../features/imports/roster-import-page')),
      },
      {
        path: 'roster/attendance-import',
        ...screen(
          'AttendanceImportPage',
          () => import('../features/imports/attendance-import-page'),
        ),
      },
      {
        path: 'roster/promotion',
        ...screen('PromotionPage', () => import('../features/promotion/promotion-page')),
      },
    ],
  },
  {
    element: <HeadOrOffice />,
    children: [
      {
        path: 'families',
        ...screen('FamiliesPage', () => import('../features/families/families-page')),
      },
      { path: 'staff', ...screen('StaffPage', () => import('../features/staff/staff-page')) },
      {
        path: 'referral',
        ...screen('ReferralPage', () => import('../features/referrals/referral-page')),
      },
    ],
  },
];

export const schoolRoutes = [...daily, ...exams, ...lookingBack, ...records];
