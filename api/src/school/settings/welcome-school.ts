import { Account } from '#platform/entities/accounts';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { explainConstraints } from '../../http/constraints.js';
import { joinReferrals } from '../referrals/referrals.js';
import { phoneTaken } from './change-school.js';

/**
 * For when a school's head confirms their address. The school's phone number becomes reserved for
 * it, referrals to it count as joined, and the admins are told.
 */
export async function welcomeSchool(tx: Tx, head: Account, schoolId: string): Promise<void> {
  const { em } = tx;
  const { name, city, state, approvedAt } = await em.findOneOrFail(School, schoolId);
  const confirmed = em.nativeUpdate(School, schoolId, { awaitsConfirmation: false });
  await explainConstraints(confirmed, { school_phone_unique: phoneTaken() });
  if (head.email) await joinReferrals(tx, schoolId, head.email);

  const approved = Boolean(approvedAt);
  // A school is approved from the start only in demo mode, the one time that a demo admin counts.
  const admins = await em.find(Account, {
    userType: 'admin',
    suspendedAt: null,
    ...(!approved && { isDemo: false }),
  });
  const place = `${city}, ${state}`;
  const content = { type: 'school-signed-up', school: name, place, approved } as const;
  const mails = admins.flatMap(({ email }) => (email ? [{ address: email, content }] : []));
  await queueMail(tx, mails);
}
