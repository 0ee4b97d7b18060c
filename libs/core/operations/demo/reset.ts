import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { signOutInvitedStaff } from '../../accounts/sign-in/upkeep.js';
import { deleteSchool } from '../../school/settings/delete-school.js';
import { lockDemoClasses } from './attendance.js';
import { DEMO } from './school.js';
import { lockSeed, seedDemo } from './seed.js';

/** Accounts stay. A visitor's loses only its place in the demo school. */
export async function resetDemo(tx: Tx): Promise<void> {
  await lockSeed(tx);
  await lockDemoClasses(tx);
  // Staff whom visitors invited are signed out, as anyone is who is removed.
  await signOutInvitedStaff(tx, DEMO.schoolId);
  await deleteSchool(tx, DEMO.schoolId);
  await seedDemo(tx);
  announce(tx, DEMO.schoolId, { stale: [{ key: '*' }] });
}
