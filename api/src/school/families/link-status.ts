import { className } from '#domain/grades';
import type { LinkNotice } from '#domain/messages/notices';
import type { Account } from '#platform/entities/accounts';
import { GuardianLink } from '#platform/entities/roster';
import { School, SchoolClass } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { contactsOf, type Recipient, staffFor } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';
import { cautionFor } from '../bars/link-checks.js';
import { candidatesFor } from './candidates.js';
import { contactForLink } from './linked-contact.js';
import {
  countWrongDates,
  forgetWrongDates,
  MOST_WRONG_DATES,
} from '#core/school/families/birth-date-guesses';
import { changeProfile } from '#core/accounts/identity/account';

export interface Claim {
  link: GuardianLink;
  parent: Account;
}

/** Gives the parent access to the pupil, and tells the other guardians. */
export async function activateLink(
  tx: Tx,
  claim: Claim,
  pupil: { id: string; name: string },
): Promise<void> {
  const { link, parent } = claim;
  const guardians = await contactsOf(tx, pupil.id, ['guardian']);
  nameAfterGuardian(parent, guardians.find(({ phone }) => phone === parent.mobile)?.name);
  const { isByEmail, ...contact } = await contactForLink(tx, parent, link.schoolId, pupil.id);
  Object.assign(link, contact);
  link.mobile = !isByEmail && (link.mobile || !parent.email) ? parent.mobile : null;
  link.typedName ||= pupil.name;
  if (parent.mobile) await forgetWrongDates(tx, parent.mobile, [pupil.id]);
  link.studentId = pupil.id;
  link.status = 'active';
  link.decidedAt = tx.now;
  await tx.em.flush();

  const others = guardians.filter(({ address, phone, contactId }) => {
    if (!address) return contactId !== link.contactId && phone !== parent.mobile;
    return parent.unproven ? contactId !== link.contactId : address !== parent.email;
  });
  await tellOfLink(tx, claim, 'link-added', others, pupil.name);
  announce(tx, link.schoolId, { stale: [{ key: 'roster', studentId: pupil.id }] });
}

/** An account that a code made is called by its number, until it is known to be a guardian's. */
export function nameAfterGuardian(parent: Account, name?: string | null): void {
  if (name && parent.name === parent.mobile) changeProfile(parent, { name });
}

export async function isLinked({ em }: Tx, accountId: string, studentId: string): Promise<boolean> {
  return (await em.count(GuardianLink, { accountId, studentId, status: 'active' })) > 0;
}

/** Ends an active link or declines a request, and tells the parent unless they are barred. */
export async function closeLink(tx: Tx, claim: Claim, decidedBy: string): Promise<void> {
  const status = claim.link.status === 'active' ? 'ended' : 'declined';
  Object.assign(claim.link, { status, decidedAt: tx.now, decidedBy });
  // The roster may still list the number, and a date of birth must not undo the school's decision.
  const { mobile, studentId } = claim.link;
  if (mobile && studentId) await countWrongDates(tx, mobile, [studentId], MOST_WRONG_DATES);
  const isSilent = status === 'declined' && (await asksInVain(tx, claim));
  await tellOfLink(tx, claim, `link-${status}`, isSilent ? [] : 'parent');
}

async function asksInVain(tx: Tx, { link, parent }: Claim): Promise<boolean> {
  for (const { id } of await candidatesFor(tx, link))
    if ((await cautionFor(tx, parent, id)) === 'barred') return true;
  return false;
}

/** Give `pupil`, the name on the roster, only if the recipients are allowed to know it. */
export async function tellOfLink(
  tx: Tx,
  { link, parent }: Claim,
  type: LinkNotice['type'],
  to: 'parent' | 'office' | Recipient[],
  pupil = link.typedName,
): Promise<void> {
  const { schoolId, typedClassId: classId } = link;
  const { id: accountId, name, email = null, mobile } = parent;
  if (to === 'parent') to = [{ side: 'parent', name, address: email, phone: mobile, accountId }];
  const studentIds = [link.studentId ?? link.id];
  if (to === 'office')
    to = await staffFor(tx, ['office'], { schoolId, classId, date: null, studentIds });
  const school = await tx.em.findOneOrFail(School, schoolId);
  const notice: LinkNotice = {
    type,
    parent: name,
    ...(type === 'link-email-changed' && email && { email }),
    pupil,
    className: className(await tx.em.findOneOrFail(SchoolClass, classId)),
    school: school.name,
    schoolPhone: school.phone,
  };
  const about = () => studentIds;
  await sendNotice(tx, { schoolId, approved: Boolean(school.approvedAt), about }, to, () => notice);
  announce(tx, schoolId, { stale: [{ key: 'links', accountId }] });
}
