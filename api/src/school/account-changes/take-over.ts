import type { Account } from '#platform/entities/accounts';
import { type GuardianLink } from '#platform/entities/roster';
import { writeJournal } from '#platform/journal';
import type { Tx } from '#platform/sql';
import { changeProfile } from '#core/accounts/identity/account';
import { clearTyped } from '#core/school/account-changes/clear-typed';
import { addPendingLink } from '../families/claims.js';
import { activateLink, isLinked, tellOfLink } from '../families/link-status.js';
import { pupilByAddress } from '../families/settle-link.js';
import { lockCaution } from '../bars/link-checks.js';

/**
 * The owner of an unproven address has chosen a new password, so whoever brought that address to the
 * account may have been a stranger.
 */
export async function takeOver(tx: Tx, account: Account): Promise<void> {
  await writeJournal(tx, 'take_over', [account.id], null);
  for (const claim of await clearTyped(tx, account)) await linkIfOnRoster(tx, account, claim);
}

/** If the school itself lists the owner as that child's guardian, the link is made again. */
async function linkIfOnRoster(tx: Tx, parent: Account, claim: GuardianLink): Promise<void> {
  const pupil = await pupilByAddress(tx, { link: claim, parent });
  if (!pupil || (await isLinked(tx, parent.id, pupil.id))) return;
  const { schoolId, typedClassId } = claim;
  const [listed] = await tx.query(
    'select name from reachable_contact where student_id = $1 and address = $2 order by position',
    [pupil.id, parent.email],
  );
  changeProfile(parent, { name: listed?.name ?? parent.name });
  const request = { schoolId, typedClassId, typedName: pupil.name };
  const link = await addPendingLink(tx, parent.id, request);
  if (await lockCaution(tx, parent, pupil.id))
    await tellOfLink(tx, { link, parent }, 'link-requested', 'office');
  else await activateLink(tx, { link, parent }, pupil);
}
