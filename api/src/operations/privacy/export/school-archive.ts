import type { Database } from '#platform/database';
import { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { type Archive, writeArchive } from './archive.js';
import { ATTENDANCE } from './school-tables/attendance.js';
import { PEOPLE } from './school-tables/people.js';
import { PRIVACY } from './school-tables/privacy.js';
import { RESULTS } from './school-tables/results.js';
import { SAFETY } from './school-tables/safety.js';
import { SCHOOL } from './school-tables/school.js';
import { BUSES } from './school-tables/buses.js';
import { CIRCULARS } from './school-tables/circulars.js';
import { CUSTODY } from './school-tables/custody.js';
import { WHOLE_DAY } from './school-tables/whole-day.js';

/** By table. A test fails on a table or a column that is neither here nor left out on purpose. */
export const EXPORTED = {
  ...SCHOOL,
  ...PEOPLE,
  ...CUSTODY,
  ...BUSES,
  ...CIRCULARS,
  ...ATTENDANCE,
  ...SAFETY,
  ...WHOLE_DAY,
  ...RESULTS,
  ...PRIVACY,
};

/** In English, as its headers are. */
export async function schoolArchive(sql: Sql, schoolId: string): Promise<Archive> {
  const { name, timeZone } = await sql.em.findOneOrFail(School, schoolId);
  return {
    timeZone,
    preface: [
      `${name}: the school's data on Haazir, as it stood at ${sql.now.toISOString()}.`,
      "These are children's records. Keep them safe: erasing a pupil on Haazir does not reach this copy.",
      `The files are CSV in UTF-8, and refer to one another by id. Times are in ${timeZone}, and a cell with several values is JSON. Text that a spreadsheet would run as a formula has an apostrophe put before it.`,
      "Not here: passwords, sign-ins, the codes of invitations and gate passes, each person's notifications and alert choices, and totals that can be counted again from attendance.csv.",
    ],
    sheets: Object.values(EXPORTED).map((sheetOf) => sheetOf(schoolId)),
    attachmentIds: async (tx) =>
      (await tx.query('select id from circular_attachment where school_id = $1', [schoolId])).map(
        ({ id }) => id,
      ),
    photoIds: async (tx) =>
      (await tx.query('select id from photo where school_id = $1', [schoolId])).map(({ id }) => id),
  };
}

export async function writeSchoolArchive(
  db: Database,
  schoolId: string,
  to: WritableStream<Uint8Array>,
): Promise<void> {
  const writer = to.getWriter();
  await writeArchive(db, await schoolArchive(db, schoolId), (bytes) => writer.write(bytes));
  await writer.close();
}
