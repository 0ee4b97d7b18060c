import { type Circular, CircularAttachment, CircularPupil } from '#platform/entities/circulars';
import type { Tx } from '#platform/sql';
import { due } from '#platform/upkeep';
import { dropNotificationsAt } from '../../messages/delivery/notifications.js';
import { circularPage } from '../../messages/letters/circular-letters.js';
import { lockCircular } from './settle.js';
import { announceCircular } from './start-circular.js';

/** Its messages that are already queued are dropped as their turn comes. The caller holds its lock. */
export async function withdrawCircular(tx: Tx, circular: Circular): Promise<void> {
  const { id: circularId, schoolId } = circular;
  circular.withdrawnAt ??= tx.now;
  await tx.em.nativeUpdate(CircularPupil, { circularId, isDue: true }, { isDue: false });
  await tx.em.nativeDelete(CircularAttachment, { circularId });
  await dropNotificationsAt(tx, schoolId, circularPage(circularId));
  announceCircular(tx, circular);
}

/** After a restore, so that a file which was sent by mistake does not come back. */
export async function reapplyWithdrawals(tx: Tx): Promise<void> {
  const withdrawn = await tx.query(
    `select id from circular, ${due('circular')} where key = journal_key(id)`,
    [],
  );
  for (const { id } of withdrawn) {
    const circular = await lockCircular(tx, id);
    if (circular) await withdrawCircular(tx, circular);
  }
}
