import type { Account } from '#platform/entities/accounts';
import { GuardianLink, Student } from '#platform/entities/roster';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { moveContacts, type OldAddress } from '#core/school/families/follow-account';
import { officeOf, tellOfLink } from './link-notices.js';

/** The roster follows a change of email, and each office is told. */
export async function followEmail(tx: Tx, parent: Account, old: OldAddress): Promise<void> {
  await moveContacts(tx, parent, old);
  const links = await tx.em.find(GuardianLink, { accountId: parent.id, status: 'active' });
  for (const link of new Map(links.map((each) => [each.schoolId, each])).values()) {
    const { name } = await tx.em.findOneOrFail(Student, { id: link.studentId ?? '' });
    await tellOfLink(tx, { link, parent }, 'link-email-changed', await officeOf(tx, link), name);
    announce(tx, link.schoolId, { stale: [{ key: 'roster' }] });
  }
}
