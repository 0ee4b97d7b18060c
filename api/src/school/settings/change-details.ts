import { MESSAGES } from '#contracts/specified-texts';
import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import { School } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import { explainConstraints } from '../../http/constraints.js';
import { fieldProblem, type Problem } from '../../http/problem.js';

export async function changeDetails(
  tx: Tx,
  schoolId: string,
  details: Parsed<'PATCH /school', 'body'>,
): Promise<void> {
  if (details.estdYear) refuseFutureYear(tx, details.estdYear);
  const school = await tx.em.findOneOrFail(School, schoolId);
  Object.assign(school, details);
  await explainConstraints(tx.em.flush(), phoneTaken());
  announce(tx, schoolId, { stale: [{ key: 'school' }] });
}

export function refuseFutureYear({ now }: Sql, estdYear: number): void {
  if (estdYear > now.getUTCFullYear() + 1)
    throw fieldProblem('invalid-input', 'estdYear', t('must not be in the future'));
}

export function phoneTaken(): Record<string, Problem> {
  return { school_phone_unique: fieldProblem('phone-taken', 'phone', MESSAGES.phoneTaken) };
}
