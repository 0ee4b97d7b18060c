import { writeJournal } from '#platform/journal';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { announceBuses } from './save-buses.js';

/** Replaces a bus's crew. */
export async function setCrew(
  tx: Tx,
  schoolId: string,
  busId: string,
  accountIds: string[],
): Promise<void> {
  const left = await tx.query(
    'delete from bus_crew where bus_id = $1 and account_id <> all($2) returning account_id, bus_id',
    [busId, accountIds],
  );
  await noteLeaving(tx, schoolId, left);
  await afterChange(tx, schoolId, left, await join(tx, schoolId, [busId], accountIds));
}

/** Replaces the buses in whose crew someone is. */
export async function setBusesOf(
  tx: Tx,
  schoolId: string,
  accountId: string,
  busIds: string[],
): Promise<void> {
  const left = await tx.query(
    `delete from bus_crew where (school_id, account_id) = ($1, $2) and bus_id <> all($3)
     returning account_id, bus_id`,
    [schoolId, accountId, busIds],
  );
  await noteLeaving(tx, schoolId, left);
  await afterChange(tx, schoolId, left, await join(tx, schoolId, busIds, [accountId]));
}

interface Place {
  accountId: string;
  busId: string;
}

/** It passes over a bus that has been removed, as an old invitation may name one. */
function join(tx: Tx, schoolId: string, busIds: string[], accountIds: string[]): Promise<Place[]> {
  return tx.query(
    `insert into bus_crew (school_id, bus_id, account_id)
     select school_id, bus.id, account_id from bus join staff using (school_id)
     where school_id = $1 and bus.id = any($2) and removed_at is null and account_id = any($3)
     on conflict do nothing returning account_id, bus_id`,
    [schoolId, busIds, accountIds],
  );
}

async function afterChange(
  tx: Tx,
  schoolId: string,
  left: Place[],
  joined: Place[],
): Promise<void> {
  for (const { busId, accountId } of left)
    await writeJournal(tx, 'bus_crew', [busId, accountId], null);
  for (const { busId, accountId } of joined)
    await writeJournal(tx, 'bus_crew', [busId, accountId], { is_crew: true });
  const changed = [...left, ...joined];
  if (changed.length === 0) return;
  announceBuses(
    tx,
    schoolId,
    changed.map(({ busId }) => busId),
  );
  announce(tx, schoolId, { stale: changed.map(({ accountId }) => ({ key: 'buses', accountId })) });
}

/** So that what waits on their phone can still be handed in. */
async function noteLeaving(tx: Tx, schoolId: string, left: Place[]): Promise<void> {
  if (left.length === 0) return;
  await tx.query(
    `insert into former_crew (school_id, left_at, bus_id, account_id)
     select $1, $2, * from unnest($3::uuid[], $4::uuid[])
     on conflict (bus_id, account_id) do update set left_at = excluded.left_at`,
    [schoolId, tx.now, left.map(({ busId }) => busId), left.map(({ accountId }) => accountId)],
  );
}
