import { className } from '#domain/grades';
import type { LinkNotice } from '#domain/messages/notices';
import type { Account } from '#platform/entities/accounts';
import type { GuardianLink } from '#platform/entities/roster';
import { School, SchoolClass } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { type Recipient, staffFor } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';

export interface Claim {
  link: GuardianLink;
  parent: Account;
}

export function asRecipient({ id, name, email }: Account): Recipient {
  return { side: 'parent', name, address: email, accountId: id };
}

export function officeOf(tx: Tx, { schoolId, typedClassId }: GuardianLink): Promise<Recipient[]> {
  return staffFor(tx, ['office'], { schoolId, classId: typedClassId, date: null });
}

/** The pupil is called what the parent typed, unless the recipients may know better. */
export async function tellOfLink(
  tx: Tx,
  { link, parent }: Claim,
  type: LinkNotice['type'],
  recipients: Recipient[],
  pupil = link.typedName,
): Promise<void> {
  const school = await tx.em.findOneOrFail(School, link.schoolId);
  const notice: LinkNotice = {
    type,
    parent: parent.name,
    ...(type === 'link-email-changed' && { email: parent.email }),
    pupil,
    className: className(await tx.em.findOneOrFail(SchoolClass, link.typedClassId)),
    school: school.name,
    schoolPhone: school.phone,
  };
  await sendNotice(
    tx,
    {
      schoolId: school.id,
      approved: Boolean(school.approvedAt),
      about: () => [link.studentId ?? link.id],
    },
    recipients,
    () => notice,
  );
  announce(tx, school.id, { stale: [{ key: 'links', accountId: parent.id }] });
}
