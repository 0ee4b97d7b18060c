import type { RouteObject } from 'react-router-dom';
import { screen } from './screen';

export const schoolReportsTabs: RouteObject[] = [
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
