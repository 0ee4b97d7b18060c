import type { Database } from '#platform/database';
import { Circular } from '#platform/entities/circulars';
import type { Tx } from '#platform/sql';
import { type PupilProgress, readProgress } from './read-progress.js';
import { announceCircular } from './start-circular.js';

/** Fixes each list whose time has come, so that it outlives its deliveries and later edits of contacts. */
export async function settleDueCirculars(db: Database): Promise<void> {
  const due = await db.query('select id from circular where settles_at <= $1 order by settles_at', [
    db.now,
  ]);
  for (const { id } of due) await db.transaction((tx) => settle(tx, id));
}

async function settle(tx: Tx, id: string): Promise<void> {
  const circular = await lockCircular(tx, id);
  if (!circular?.settlesAt) return;
  const pupils = await tx.query('select student_id from circular_pupil where circular_id = $1', [
    id,
  ]);
  const studentIds = pupils.map(({ studentId }) => studentId);
  await storeProgress(tx, circular, [...(await readProgress(tx, circular, studentIds)).values()]);
  announceCircular(tx, circular);
}

export async function storeProgress(
  tx: Tx,
  circular: Circular,
  pupils: Pick<PupilProgress, 'studentId' | 'standing' | 'reasons'>[],
): Promise<void> {
  await tx.queryUnprepared(
    `update circular_pupil set standing = p.standing, reasons = p.reasons
     from jsonb_to_recordset($2) p("studentId" uuid, standing text, reasons text[])
     where circular_id = $1 and student_id = "studentId"`,
    [circular.id, JSON.stringify(pupils)],
  );
  circular.settlesAt = null;
}

/** Whatever sends, settles or withdraws a circular holds this lock. Answers do not wait for it. */
export async function lockCircular(tx: Tx, id: string): Promise<Circular | null> {
  await tx.query('select from circular where id = $1 for no key update', [id]);
  return tx.em.findOne(Circular, id, { refresh: true });
}
