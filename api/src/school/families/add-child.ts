import { LockMode } from '@mikro-orm/postgresql';
import type { Child } from '#contracts/school/families';
import { t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { claimFits } from '#domain/names';
import { GuardianLink, Student } from '#platform/entities/roster';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { Problem } from '../../http/problem.js';
import { addPendingLink, type CheckedClaim } from './claims.js';
import { settleLink } from './settle-link.js';

export async function addChild(
  tx: Tx,
  accountId: string,
  claim: CheckedClaim,
  isInvited: boolean,
): Promise<Child> {
  const { em } = tx;
  const parent = await em.findOneOrFail(Account, accountId, {
    lockMode: LockMode.PESSIMISTIC_WRITE,
  });
  const waiting = await em.find(GuardianLink, {
    accountId,
    typedClassId: claim.typedClassId,
    status: 'pending',
  });
  const earlier = waiting.find(({ typedName }) => claimFits(typedName, claim.typedName));
  if (earlier && !isInvited)
    throw new Problem('duplicate', t('The school already has this request'));
  // An invitation takes the place of the request that was waiting.
  if (earlier) await em.nativeDelete(GuardianLink, earlier.id);

  const link = await addPendingLink(tx, accountId, claim);
  await settleLink(tx, { link, parent }, Boolean(earlier));
  const student = link.studentId ? await em.findOneOrFail(Student, link.studentId) : null;
  const school = await em.findOneOrFail(School, link.schoolId);
  return {
    id: student?.id ?? null,
    name: student?.name ?? link.typedName,
    link: student ? 'active' : 'pending',
    schoolName: school.name,
    schoolPhone: school.phone,
  };
}
