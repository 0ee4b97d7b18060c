export const PERFORMANCE_PATH = '/parent-dashboard/performance';
export const RESULTS_PATH = '/school-dashboard/marks/results';
export const REPORT_CARDS_PATH = '/school-dashboard/report-cards';
