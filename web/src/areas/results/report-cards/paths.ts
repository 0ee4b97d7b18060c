export const CHILD_RESULTS_PATH = '/parent-dashboard/performance';
export const REPORT_CARDS_PATH = '/school-dashboard/report-cards';
