import { GuardianLink } from '#platform/entities/roster';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { contactsOf } from '#core/messages/delivery/recipients';
import { type Claim, tellOfLink } from './link-notices.js';
import { contactForLink } from './linked-contact.js';

/** Gives the parent access to the pupil, and tells the other guardians. */
export async function activateLink(
  tx: Tx,
  claim: Claim,
  pupil: { id: string; name: string },
): Promise<void> {
  const { link, parent } = claim;
  const guardians = await contactsOf(tx, pupil.id, ['guardian']);
  Object.assign(link, await contactForLink(tx, claim, pupil.id));
  link.studentId = pupil.id;
  link.status = 'active';
  link.decidedAt = tx.now;
  await tx.em.flush();

  const others = guardians.filter(
    ({ address, contactId }) =>
      address !== null &&
      (parent.unproven ? contactId !== link.contactId : address !== parent.email),
  );
  await tellOfLink(tx, claim, 'link-added', others, pupil.name);
  announce(tx, link.schoolId, { stale: [{ key: 'roster', studentId: pupil.id }] });
}

export async function isLinked({ em }: Tx, accountId: string, studentId: string): Promise<boolean> {
  return (await em.count(GuardianLink, { accountId, studentId, status: 'active' })) > 0;
}
