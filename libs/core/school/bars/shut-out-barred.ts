import type { Tx } from '#platform/sql';
import { announceCustody } from '../custody/announce-custody.js';
import { dropBarredCollectors } from '../custody/drop-barred-collectors.js';
import { endLinksQuietly } from '../families/end-links.js';
import { voidFamilyInvitations, voidMailedInvitations } from '../invitations/void-invitations.js';
import { readBars } from './read-bars.js';

const BAR_LOCKS = 22;

/** Whatever links an account to a pupil holds this first, so that a new bar cannot miss the link. */
export async function holdOffBars(tx: Tx, studentId: string): Promise<void> {
  await tx.query('select pg_advisory_xact_lock_shared($1, hashtext($2))', [BAR_LOCKS, studentId]);
}

/**
 * Ends what a pupil's barred adults hold: links, invitations and collectors. Nobody is told. Access
 * rests on active links alone, so no request pays for a look at the bars.
 */
export async function shutOutBarred(tx: Tx, schoolId: string, studentId: string): Promise<void> {
  await tx.query('select pg_advisory_xact_lock($1, hashtext($2))', [BAR_LOCKS, studentId]);
  await tx.query(
    `update bar set account_ids = array(
       select unnest(account_ids)
       union select id from account where email = any(addresses) or mobile = any(addresses)
       union select account_id from guardian_link l
         where (l.student_id, l.contact_id, l.status) = ($1, bar.contact_id, 'active'))
     where student_id = $1`,
    [studentId],
  );
  const bars = await readBars(tx, [studentId]);
  const accountIds = bars.flatMap((bar) => bar.accountIds);
  await endLinksQuietly(tx, studentId, accountIds);
  await voidMailedInvitations(
    tx,
    bars.flatMap(({ addresses }) => addresses.map((email) => ({ studentId, email }))),
  );
  // A slip names nobody, so the adult may be holding one.
  await voidFamilyInvitations(tx, { studentId, email: null });
  await dropBarredCollectors(tx, studentId, bars);
  await announceCustody(tx, schoolId, [studentId]);
}
