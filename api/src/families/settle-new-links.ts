import { nameKey } from '#domain/names';
import { Account } from '#platform/entities/accounts';
import { GuardianLink } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { staffFor } from '#use-cases/messages/recipients';
import { activateLink } from './activate-link.js';
import { findCandidates } from './candidates.js';
import { tellOfLink } from './link-notices.js';

/**
 * Once an address is confirmed: a link is active if that address is a guardian's of exactly one
 * pupil whom the name fits. Otherwise the office is asked.
 */
export async function settleNewLinks(tx: Tx, accountId: string): Promise<void> {
  const parent = await tx.em.findOneOrFail(Account, accountId);
  for (const link of await tx.em.find(GuardianLink, { accountId, status: 'pending' })) {
    const { schoolId, typedClassId: classId, typedName } = link;
    const own = (await findCandidates(tx, classId, typedName)).filter(({ guardians }) =>
      guardians.some(({ email }) => email === parent.email),
    );
    const exact = own.filter(({ name }) => nameKey(name) === nameKey(typedName));
    const [pupil, another] = exact.length > 0 ? exact : own;

    if (pupil && !another) {
      await activateLink(tx, { link, parent }, pupil);
    } else {
      const office = await staffFor(tx, ['office'], { schoolId, classId, date: null });
      await tellOfLink(tx, { link, parent }, 'link-requested', office);
    }
  }
}
