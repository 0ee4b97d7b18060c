import { randomUUID } from 'node:crypto';
import { NOTICE_OPEN_MS, REHEARSAL_MS } from '#domain/circulars';
import { Circular } from '#platform/entities/circulars';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { type Member, membersOf } from './audience.js';
import type { Outline } from './facts.js';

/** What Haazir sends by itself has no author. */
export type Draft = Outline & { schoolId: string; authorId: string | null; author: string | null };

/** Stores a circular and whom it is for. The worker sends it. The school must be approved. */
export async function startCircular(tx: Tx, draft: Draft, today: string): Promise<Circular> {
  return startCircularFor(tx, draft, await membersOf(tx, draft, today));
}

/** The same, where the caller knows better than the audience whom it concerns. */
export async function startCircularFor(tx: Tx, draft: Draft, members: Member[]): Promise<Circular> {
  const circular = await storeCircular(tx, draft, tx.now);
  await queueFor(tx, circular, members);
  return circular;
}

export async function storeCircular(tx: Tx, draft: Draft, createdAt: Date): Promise<Circular> {
  const life = draft.kind === 'rehearsal' ? REHEARSAL_MS : NOTICE_OPEN_MS;
  const circular = tx.em.create(Circular, {
    ...{ translations: {}, ...draft, id: randomUUID(), round: 1, createdAt },
    settlesAt: new Date(createdAt.getTime() + life),
  });
  await tx.em.flush();
  return circular;
}

/** Sends it once more, for those pupils only. The caller holds the circular's lock. */
export async function sendAgain(tx: Tx, circular: Circular, members: Member[]): Promise<void> {
  if (members.length === 0) return;
  circular.round += 1;
  await queueFor(tx, circular, members);
}

async function queueFor(tx: Tx, circular: Circular, members: Member[]): Promise<void> {
  await addMembers(tx, circular, members, true);
  enqueue(tx, circular.schoolId, 'send-circular', { circularId: circular.id });
  announceCircular(tx, circular);
}

export async function addMembers(
  tx: Tx,
  { id, schoolId }: Circular,
  members: Member[],
  isDue: boolean,
): Promise<void> {
  await tx.queryUnprepared(
    `insert into circular_pupil (school_id, circular_id, student_id, family, is_due)
     select $1, $2, student_id, family, $5 from unnest($3::uuid[], $4::int[]) m(student_id, family)
     on conflict (circular_id, student_id)
       do update set family = excluded.family, is_due = circular_pupil.is_due or excluded.is_due`,
    [
      schoolId,
      id,
      members.map(({ studentId }) => studentId),
      members.map(({ family }) => family),
      isDue,
    ],
  );
}

/** To the staff and the families whom it concerns. */
export function announceCircular(tx: Tx, { schoolId, audience }: Circular): void {
  const key = 'notices' as const;
  announce(tx, schoolId, {
    stale:
      'classIds' in audience ? audience.classIds.map((classId) => ({ key, classId })) : [{ key }],
  });
}

/** Makes a school's senders take turns, so that a second press finds what the first one stored. */
export async function lockSending(tx: Tx, schoolId: string): Promise<void> {
  await tx.query(`select pg_advisory_xact_lock(hashtextextended('circulars ' || $1::text, 0))`, [
    schoolId,
  ]);
}
