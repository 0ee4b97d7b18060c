import { t } from '#domain/language';
import { Circular } from '#platform/entities/circulars';
import type { Sql } from '#platform/sql';
import { hashOfTyped } from '#core/messages/tokens/spend-token';
import { voicesAt } from '#core/school/circulars/answers';
import { Problem } from '../../http/problem.js';
import type { Held } from '../../school/circulars/family-notices.js';

/** A link lasts only while the address that it was sent to is a guardian's. */
export async function findByLink(sql: Sql, token: string): Promise<Held> {
  const [link] = await sql.query(
    `select circular_id as "id!", address as "address!" from mail_token
     where hash = $1 and purpose = 'circular' and expires_at > $2`,
    [hashOfTyped(token), sql.now],
  );
  const circular = link && (await sql.em.findOne(Circular, link.id));
  const voices = circular ? await voicesAt(sql, circular, link.address) : [];
  if (!circular || voices.length === 0)
    throw new Problem(
      'invalid-token',
      t('This link no longer works. Please ring the school, or sign in.'),
    );
  if (circular.withdrawnAt)
    throw new Problem('invalid-token', t('The school has taken this notice back.'));
  return { circular, voices, address: link.address };
}
