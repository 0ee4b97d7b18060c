import { Session } from '#platform/entities/accounts';
import type { Sql } from '#platform/sql';
import type { Caller } from '../../http/caller.js';
import type { SignIn } from '../roles/may-act-as.js';
import { notSignedIn } from './acting.js';

export async function readSignIn({ em }: Sql, { sessionId }: Caller): Promise<SignIn> {
  const session = await em.findOne(Session, sessionId);
  if (!session) throw notSignedIn();
  return session;
}

/** Adds to what the sign-in has proved. */
export async function storeProof(sql: Sql, sessionId: string, provedBy: string[]): Promise<void> {
  await sql.query(
    'update session set proved_by = array(select unnest(proved_by) union select unnest($2::text[])) where id = $1',
    [sessionId, provedBy],
  );
}
