import { randomInt, randomUUID } from 'node:crypto';
import { CODE_DIGITS } from '#domain/safety/pass';
import { GatePass } from '#platform/entities/gate';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';

type NewPass = Omit<
  GatePass,
  'id' | 'createdAt' | 'status' | 'code' | 'deciderName' | 'answer' | 'usedAt'
>;

/** The caller has checked it, and sends any message. */
export function addPass(tx: Tx, pass: NewPass): GatePass {
  announcePass(tx, pass);
  return tx.em.create(GatePass, { id: randomUUID(), createdAt: tx.now, status: 'asked', ...pass });
}

/** Gives the pass a code that the school has not given out for that day. */
export async function approvePass(tx: Tx, pass: GatePass, deciderName: string): Promise<void> {
  const { schoolId, date } = pass;
  let code: string;
  do code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
  while ((await tx.em.count(GatePass, { schoolId, date, code })) > 0);
  changePass(tx, pass, { status: 'approved', code, deciderName });
}

export function changePass(
  tx: Tx,
  pass: GatePass,
  change: Partial<Pick<GatePass, 'status' | 'code' | 'deciderName' | 'answer' | 'usedAt'>>,
): void {
  tx.em.assign(pass, change);
  announcePass(tx, pass);
}

function announcePass(tx: Tx, { schoolId, studentId }: NewPass): void {
  announce(tx, schoolId, { stale: [{ key: 'gate', studentId }] });
}
