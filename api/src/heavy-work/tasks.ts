import type { Parsed } from '#contracts/routes';
import type { Database } from '#platform/database';
import { withoutBarredPupils } from '../http/barred-staff.js';
import type { StaffCaller } from '../http/caller.js';
import { writeListing, type WrittenFile } from '../files/download.js';
import { exportReach } from '../school/circulars/export-reach.js';
import { listRoster } from '../school/roster/list-roster.js';
import { importAttendance } from '../attendance/import/import-attendance.js';
import { importMarks } from '../results/import/import-marks.js';
import { importRoster } from '../app/moves/import-roster.js';
import { writeSchoolArchive } from '../operations/privacy/export/school-archive.js';
import { shortageListing } from '../attendance/reports/listings.js';
import { readShortage } from '../attendance/reports/shortage.queries.js';
import { rollListing } from '../attendance/roll-sheet/roll-listing.js';
import { readRollSheet } from '../attendance/roll-sheet/roll-sheet.js';

/** The work that grows with a file or a school. What it takes and gives must be plain data. */
export const TASKS = {
  importRoster,
  importAttendance,
  importMarks,
  writeSchoolArchive,
  exportReach,
  exportRoster: async (
    db: Database,
    caller: StaffCaller,
    { classId, format }: Parsed<'GET /roster/export', 'query'>,
  ): Promise<WrittenFile> => writeListing(await listRoster(db, caller, classId), format),
  exportRollSheet: async (
    db: Database,
    caller: StaffCaller,
    query: Parsed<'GET /reports/roll-calls-export', 'query'>,
  ): Promise<WrittenFile> =>
    writeListing(
      rollListing(withoutBarredPupils(caller, await readRollSheet(db, caller, query))),
      query.format,
    ),
  exportShortage: async (
    db: Database,
    caller: StaffCaller,
    query: Parsed<'GET /reports/shortage-export', 'query'>,
  ): Promise<WrittenFile> =>
    writeListing(
      shortageListing(withoutBarredPupils(caller, await readShortage(db, caller, query))),
      query.format,
    ),
};
