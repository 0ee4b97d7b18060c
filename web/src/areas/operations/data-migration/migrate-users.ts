import type { MigratedRecord } from '#contracts/operations/admin';
import { api } from '../../../lib/api';
import { forgetStoredUsers, readStoredUsers } from './stored-users';

// The API takes 100, but hashing that many passwords could outlast a request on a busy server.
const BATCH_SIZE = 25;

export interface MigrationReport {
  total: number;
  items: MigratedRecord[];
}

/** Each batch is cleared as it lands, so a run that is cut short can simply be started again. */
export async function migrateUsers(
  onProgress: (report: MigrationReport) => void,
): Promise<MigrationReport> {
  const stored = readStoredUsers();
  let report: MigrationReport = { total: stored.length, items: [] };
  onProgress(report);
  for (let start = 0; start < stored.length; start += BATCH_SIZE) {
    const records = stored.slice(start, start + BATCH_SIZE);
    const { items } = await api('POST /admin/migration', { body: { records } });
    forgetStoredUsers(
      items.filter(({ outcome }) => outcome === 'moved').map(({ index }) => records[index]),
    );
    const numbered = items.map((item) => ({ ...item, index: start + item.index }));
    report = { ...report, items: [...report.items, ...numbered] };
    onProgress(report);
  }
  return report;
}

export function countMoved({ items }: MigrationReport): number {
  return items.filter(({ outcome }) => outcome === 'moved').length;
}
