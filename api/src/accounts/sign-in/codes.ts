import { DAY_MS } from '#domain/days';
import { t } from '#domain/language';
import { MobileCode } from '#platform/entities/accounts';
import type { Platform } from '#platform/platform';
import type { Sql, Tx } from '#platform/sql';
import { sendToNumber } from '#core/messages/delivery/send-to-number';
import { addCode, type CodeHolder, endCode, tryCode } from '#core/messages/tokens/mobile-codes';
import { fieldProblem, Problem } from '../../http/problem.js';

/** Null if no code can be sent. */
export function codeChannels({ paid }: Sql): { sms: boolean; whatsapp: boolean } | null {
  const [sms, whatsapp] = [
    paid.templates.sms.includes('code'),
    paid.templates.whatsapp.includes('code'),
  ];
  return sms || whatsapp ? { sms, whatsapp } : null;
}

export function requireCodes(sql: Sql): void {
  if (!codeChannels(sql))
    throw new Problem('forbidden', t('Codes by SMS or WhatsApp are not set up on this service'));
}

/**
 * Anyone can sign a school up and list numbers in it, so only an approved school's count. A number
 * that is merely typed into an account does not.
 */
export async function isHeld(sql: Sql, phone: string): Promise<boolean> {
  const holders = await sql.query(
    `select from account where mobile = $1 and suspended_at is null
     union all
     select from school where approved_at is not null and id in (
       select c.school_id from contact c join student_contact tie on tie.contact_id = c.id
       where c.phone = $1 and tie.removed_at is null
       union select school_id from invitation where phone = $1 and expires_at > $2)
     limit 1`,
    [phone, sql.now],
  );
  return holders.length > 0;
}

/** False if the day's total has been reached, and the number is not one that an account has verified. */
export async function sendCode(
  { db, config, log }: Platform,
  holder: CodeHolder,
  bySms = false,
): Promise<boolean> {
  const isSent = await db.transaction(async (tx) => {
    if (!(await isWithinTotal(tx, holder.phone, config.codesPerDay))) return false;
    const notice = { type: 'code', codeId: await addCode(tx, holder) } as const;
    await sendToNumber(tx, holder.phone, notice, { smsOnly: bySms && codeChannels(tx)?.sms });
    return true;
  });
  if (!isSent) log.warn('a code was not sent, because CODES_PER_DAY has been reached');
  return isSent;
}

async function isWithinTotal(tx: Tx, phone: string, total: number): Promise<boolean> {
  if ((await tx.query('select from account where mobile = $1', [phone])).length > 0) return true;
  await tx.query(`select pg_advisory_xact_lock(hashtext('codes of the day'))`, []);
  const since = new Date(tx.now.getTime() - DAY_MS);
  return (await tx.em.count(MobileCode, { createdAt: { $gt: since } })) < total;
}

/** A signed-in caller is not answered 401, which would say that their sign-in has ended. */
function wrongCode({ accountId }: CodeHolder): Problem {
  const why = t('That code is wrong, or no longer works. Check it, or ask for a new one.');
  return fieldProblem(accountId ? 'invalid-token' : 'invalid-credentials', 'code', why);
}

/**
 * Throws unless the code is right. Gives the function that spends it, for the transaction that the
 * code allows: if that is refused, as when a date of birth is needed too, the code still works.
 */
export async function checkCode(
  { db, config }: Platform,
  holder: CodeHolder,
  typed: string,
): Promise<(tx: Tx) => Promise<void>> {
  const id = await db.transaction((tx) => tryCode(tx, config, holder, typed));
  if (!id) throw wrongCode(holder);
  return async (tx) => {
    if (!(await endCode(tx, id))) throw wrongCode(holder);
  };
}
