import { rowsOf, unzip } from '../archive.js';
import type { Client } from '../client.js';

/** How many of the school's marks for a pupil each of a parent's figures and files gives away. */
export async function marksShownTo(parent: Client, pupil: { id: string }) {
  const read = (path: string) => parent.must('GET', `/students/${pupil.id}/${path}`);
  const files = unzip((await parent.get('/account/export')).bytes);
  const marks = ['attendance', 'attendance-history'].flatMap((name) =>
    rowsOf(files[`${name}.csv`]),
  );
  return {
    month: (await read('analytics?period=monthly')).summary.days,
    year: (await read('analytics?period=yearly')).summary.days,
    outlook: (await read('outlook')).year.days,
    card: (await read('report-card')).cards[0].attendance.days,
    exported: marks.filter(({ side }) => side === 'school').length,
    exportedIssues: rowsOf(files['issues.csv']).filter((row) => row.school_status).length,
  };
}

export const NONE_SHOWN = {
  month: 0,
  year: 0,
  outlook: 0,
  card: 0,
  exported: 0,
  exportedIssues: 0,
};
