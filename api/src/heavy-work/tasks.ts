import type { Parsed, Reply, RouteKey } from '#contracts/routes';
import type { Database } from '#platform/database';
import type { Caller, StaffCaller } from '../http/caller.js';
import { writeListing, type WrittenFile } from '../files/download.js';
import { listRoster } from '../school/roster/list-roster.js';
import { importAttendance } from '../attendance/import/import-attendance.js';
import { importMarks } from '../results/import/import-marks.js';
import type { Upload } from '../files/read-upload.js';
import { importRoster } from '../app/moves/import-roster.js';
import { writeSchoolArchive } from '../operations/privacy/export/school-archive.js';
import { shortageListing } from '../attendance/reports/listings.js';
import { readShortage } from '../attendance/reports/shortage.queries.js';

type Form<Key extends RouteKey> = Upload<Parsed<Key, 'form'>>;

/** A `Buffer` reaches a thread as a plain `Uint8Array`. */
function received<Fields>(upload: Upload<Fields>): Upload<Fields> {
  return { ...upload, bytes: Buffer.from(upload.bytes) };
}

/** The work that grows with a file or a school. What it takes and gives must be plain data. */
export const TASKS = {
  importRoster: (
    db: Database,
    caller: StaffCaller,
    upload: Form<'POST /roster/imports'>,
  ): Promise<Reply<'POST /roster/imports'>> => importRoster(db, caller, received(upload)),
  importAttendance: (
    db: Database,
    caller: StaffCaller,
    upload: Form<'POST /attendance/imports'>,
  ): Promise<Reply<'POST /attendance/imports'>> => importAttendance(db, caller, received(upload)),
  importMarks: (
    db: Database,
    caller: Caller,
    id: string,
    upload: Form<'POST /exams/:id/imports'>,
  ): Promise<Reply<'POST /exams/:id/imports'>> => importMarks(db, caller, id, received(upload)),
  writeSchoolArchive,
  exportRoster: async (
    db: Database,
    caller: StaffCaller,
    { classId, format }: Parsed<'GET /roster/export', 'query'>,
  ): Promise<WrittenFile> => writeListing(await listRoster(db, caller, classId), format),
  exportShortage: async (
    db: Database,
    caller: StaffCaller,
    query: Parsed<'GET /reports/shortage-export', 'query'>,
  ): Promise<WrittenFile> =>
    writeListing(shortageListing(await readShortage(db, caller, query)), query.format),
};
