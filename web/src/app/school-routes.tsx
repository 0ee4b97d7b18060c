import type { RouteObject } from 'react-router-dom';
import { HeadOrOffice } from './head-or-office';
import { screen } from './screen';

const daily: RouteObject[] = [
  {
    path: 'overview',
    ...screen('SchoolOverviewPage', () => import('./overview/school-overview-page')),
  },
  {
    path: 'attendance',
    ...screen('RegisterPage', () => import('../areas/attendance/registers/register-page')),
  },
  {
    path: 'leave-notes',
    ...screen('LeaveNotesPage', () => import('../areas/attendance/leave/leave-notes-page')),
  },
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
  {
    path: 'absentees',
    ...screen('AbsenteesPage', () => import('./overview/absentees-page')),
  },
  {
    path: 'alert-ladder',
    ...screen('LadderPage', () => import('../areas/safety/ladder/ladder-page')),
  },
];

const exams: RouteObject[] = [
  { path: 'marks', ...screen('MarksPage', () => import('../areas/results/exams/marks-page')) },
  {
    path: 'marks/new',
    ...screen('NewExamsPage', () => import('../areas/results/exams/new-exams-page')),
  },
  {
    path: 'marks/subjects',
    ...screen('SubjectsPage', () => import('../areas/results/exams/subjects-page')),
  },
  {
    path: 'marks/exams/:examId',
    ...screen('ExamPage', () => import('../areas/results/exams/exam-page')),
  },
  {
    path: 'marks/exams/:examId/import',
    ...screen('MarksImportPage', () => import('../areas/results/exams/marks-import-page')),
  },
  {
    path: 'marks/results',
    ...screen('ResultsPage', () => import('../areas/results/class-results/results-page')),
  },
  {
    path: 'report-cards',
    ...screen('ReportCardsPage', () => import('../areas/results/report-cards/report-cards-page')),
  },
];

const lookingBack: RouteObject[] = [
  {
    path: 'analytics',
    ...screen('SchoolAnalyticsPage', () => import('./analytics/school-analytics-page')),
  },
  {
    path: 'reports',
    ...screen('ReportsPage', () => import('./analytics/reports-page')),
  },
  {
    path: 'reports/register',
    ...screen(
      'MonthlyRegisterPage',
      () => import('../areas/attendance/reports/monthly-register-page'),
    ),
  },
  {
    path: 'reports/shortage',
    ...screen('ShortagePage', () => import('../areas/attendance/reports/shortage-page')),
  },
  {
    path: 'reports/early-warning',
    ...screen(
      'EarlyWarningPage',
      () => import('../areas/attendance/early-warning/early-warning-page'),
    ),
  },
  {
    path: 'reports/warnings/:studentId/:warningId',
    ...screen('LetterPage', () => import('../areas/attendance/early-warning/letter-page')),
  },
];

const records: RouteObject[] = [
  { path: 'roster', ...screen('RosterPage', () => import('../areas/school/roster/roster-page')) },
  {
    path: 'roster/:studentId',
    ...screen('PupilPage', () => import('./pupil/pupil-page')),
  },
  {
    path: 'calendar',
    ...screen('CalendarPage', () => import('../areas/school/calendar/calendar-page')),
  },
  {
    ...screen('ManagersOnly', () => import('../areas/school/roster/managers-only')),
    children: [
      {
        path: 'roster/import',
        ...screen('RosterImportPage', () => import('../areas/school/import/roster-import-page')),
      },
      {
        path: 'roster/attendance-import',
        ...screen(
          'AttendanceImportPage',
          () => import('../areas/attendance/import/attendance-import-page'),
        ),
      },
      {
        path: 'roster/promotion',
        ...screen('PromotionPage', () => import('../areas/school/promotion/promotion-page')),
      },
    ],
  },
  {
    element: <HeadOrOffice />,
    children: [
      {
        path: 'families',
        ...screen('FamiliesPage', () => import('../areas/school/families/families-page')),
      },
      { path: 'staff', ...screen('StaffPage', () => import('../areas/school/staff/staff-page')) },
      {
        path: 'referral',
        ...screen('ReferralPage', () => import('../areas/school/referrals/referral-page')),
      },
    ],
  },
];

export const schoolRoutes = [...daily, ...exams, ...lookingBack, ...records];
