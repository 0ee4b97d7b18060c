import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { deleteSchool } from '../../school/settings/delete-school.js';
import { lockDemoClasses } from './attendance.js';
import { DEMO } from './school.js';
import { lockSeed, seedDemo } from './seed.js';

/** Accounts stay. A visitor's loses only its place in the demo school. */
export async function resetDemo(tx: Tx): Promise<void> {
  await lockSeed(tx);
  await lockDemoClasses(tx);
  // Staff whom visitors invited are signed out, as anyone is who is removed.
  await tx.query(
    `delete from session using staff join account on account.id = staff.account_id
     where session.account_id = account.id and staff.school_id = $1 and not account.is_demo`,
    [DEMO.schoolId],
  );
  await deleteSchool(tx, DEMO.schoolId);
  await seedDemo(tx);
  announce(tx, DEMO.schoolId, { stale: [{ key: '*' }] });
}
