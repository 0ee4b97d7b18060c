import { createHmac, randomUUID, timingSafeEqual } from 'node:crypto';
import { LockMode } from '@mikro-orm/postgresql';
import type { Config } from '#platform/config';
import { MobileCode } from '#platform/entities/accounts';
import type { Sql, Tx } from '#platform/sql';

const CODE_LIFE_MS = 10 * 60_000;
const TRIES = 5;

/** Whose a code is: a number's, for signing in, or else for the one account that asked for it. */
export interface CodeHolder {
  phone: string;
  accountId: string | null;
}

/**
 * A code is a keyed hash of its row's id. So the database and its backups do not give it away, and
 * a message that is sent again, or by another channel, carries the same one.
 */
export function codeOf({ jwtSecret }: Pick<Config, 'jwtSecret'>, id: string): string {
  const digest = createHmac('sha256', `code ${jwtSecret}`).update(id).digest();
  return String(digest.readUIntBE(0, 6) % 1_000_000).padStart(6, '0');
}

/** The holder's earlier code stops working. Gives the new one's id. */
export async function addCode(tx: Tx, holder: CodeHolder): Promise<string> {
  const { em, now } = tx;
  await tx.query(`select pg_advisory_xact_lock(hashtext('code ' || $1::text))`, [holder.phone]);
  await em.nativeUpdate(MobileCode, { ...holder, endedAt: null }, { endedAt: now });
  return em.insert(MobileCode, { ...holder, id: randomUUID(), createdAt: now });
}

const stillGood = ({ now }: Sql) => ({
  endedAt: null,
  wrongTries: { $lt: TRIES },
  createdAt: { $gt: new Date(now.getTime() - CODE_LIFE_MS) },
});

/**
 * Gives the code's id if the digits are right, and does not spend it. A wrong try is counted under
 * the row's lock, so guesses made at once gain nothing. The caller must commit either way.
 */
export async function tryCode(
  tx: Tx,
  config: Config,
  holder: CodeHolder,
  typed: string,
): Promise<string | null> {
  const lockMode = LockMode.PESSIMISTIC_WRITE;
  const code = await tx.em.findOne(MobileCode, { ...holder, ...stillGood(tx) }, { lockMode });
  if (!code) return null;
  if (timingSafeEqual(Buffer.from(codeOf(config, code.id)), Buffer.from(typed))) return code.id;
  code.wrongTries += 1;
  return null;
}

/** False if it has stopped working since it was tried, as when another request was first. */
export async function endCode(tx: Tx, id: string): Promise<boolean> {
  return (await tx.em.nativeUpdate(MobileCode, { id, ...stillGood(tx) }, { endedAt: tx.now })) > 0;
}

export async function isCodeGood(sql: Sql, id: string): Promise<boolean> {
  return (await sql.em.count(MobileCode, { id, ...stillGood(sql) })) > 0;
}
