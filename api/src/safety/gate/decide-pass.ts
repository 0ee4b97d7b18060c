import { approvePass, changePass } from '#core/safety/gate/passes';
import { lockClasses } from '#core/school/roster/lock-classes';
import { t } from '#domain/language';
import { isOpen } from '#domain/safety/pass';
import { GatePass } from '#platform/entities/gate';
import type { Tx } from '#platform/sql';
import { refuseBarredStaff } from '../../http/barred-staff.js';
import type { Caller } from '../../http/caller.js';
import { notFound, Problem } from '../../http/problem.js';
import { mayCancel, type Pass, readPass } from './passes.queries.js';
import { tellOfPass } from './tell-of-pass.js';

/** Only a holder's `cancelled` comes from a parent. The same decision again changes and sends nothing. */
export async function decidePass(
  tx: Tx,
  caller: Caller,
  id: string,
  decision: 'approved' | 'declined' | 'cancelled',
  answer: string | null = null,
): Promise<Pass> {
  const found = await readPass(tx, id);
  if (!mayCancel(caller, found)) throw notFound('Pass');
  refuseBarredStaff(caller, [found.studentId]);
  // The gate holds this lock too, so a pass is either used or cancelled.
  await lockClasses(tx, [found.classId]);
  const { status: was } = await readPass(tx, id);
  if (was === decision) return readPass(tx, id);
  if (decision === 'cancelled' ? !isOpen(was) : was !== 'asked')
    throw new Problem(
      'already-decided',
      was === 'used'
        ? t('This pass has been used already')
        : t('This pass has been answered already, or is no longer good'),
    );

  const stored = await tx.em.findOneOrFail(GatePass, id);
  if (decision === 'approved') await approvePass(tx, stored, caller.name);
  else changePass(tx, stored, { status: decision, deciderName: caller.name, answer });
  await tx.em.flush();
  const pass = await readPass(tx, id);
  await tellOfPass(tx, caller, pass, was === 'approved');
  return pass;
}
