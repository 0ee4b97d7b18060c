import { Injectable } from '@nestjs/common';
import { Platform } from '#platform/platform';
import { startPromotionIfDue } from '#core/app/carry-history';
import { duePromotions } from '#core/school/promotion/start-promotion';
import { AccessTokens, type Acting } from '../../accounts/access/access-tokens.js';
import { callerOf } from '../../accounts/access/read-caller.js';
import type { Caller } from '../../http/caller.js';

/** SQL: the caller's schools in which a promotion has reached its day and has yet to start. */
const TO_PROMOTE = `array(${duePromotions('$2')} and p.school_id = any(
    caller.school_id || array(select school_id from guardian_link where account_id = caller.account_id))
  ) as schools_to_promote` as const;

/**
 * Finds who is behind a request or a socket. A promotion whose day has come is started before its
 * school's next request is served, so that it is in force even while no worker runs.
 */
@Injectable()
export class Callers {
  private readonly promoting = new Map<string, Promise<void>>();

  constructor(
    private readonly platform: Platform,
    private readonly tokens: AccessTokens,
  ) {}

  async of(acting: Acting | undefined): Promise<Caller | undefined> {
    if (!acting) return undefined;
    const { db, config } = this.platform;
    const read = () =>
      db.lookUp(
        `select caller.*, ${TO_PROMOTE} from (${callerOf('$1::uuid', '$4::uuid')}) caller`,
        [acting.sessionId, db.now, config.demoMode, acting.schoolId],
      );
    const caller = await read();
    if (!caller?.schoolsToPromote.length) return caller;
    for (const schoolId of caller.schoolsToPromote) await this.promote(schoolId);
    return read();
  }

  async ofToken(token: unknown): Promise<Caller | undefined> {
    return this.of(await this.tokens.actingOfToken(token));
  }

  /** For open sockets. A caller changes when a promotion falls due, so their screens load again. */
  ofAll(all: Acting[]): Promise<Caller[]> {
    const { db, config } = this.platform;
    return db.query(
      `select caller.*, ${TO_PROMOTE}
       from unnest($1::uuid[], $4::uuid[]) asked(session_id, school_id),
         lateral (${callerOf('asked.session_id', 'asked.school_id')}) caller`,
      [
        all.map((each) => each.sessionId),
        db.now,
        config.demoMode,
        all.map((each) => each.schoolId),
      ],
    );
  }

  /** Requests that arrive meanwhile wait for the same transaction. */
  private promote(schoolId: string): Promise<void> {
    const { db, log } = this.platform;
    const run =
      this.promoting.get(schoolId) ??
      db
        .transaction((tx) => startPromotionIfDue(tx, schoolId))
        // The school must still be able to report a missing child. Its marks go along later.
        .catch((err: unknown) => log.error({ err, schoolId }, 'a promotion failed to start'))
        .finally(() => this.promoting.delete(schoolId));
    this.promoting.set(schoolId, run);
    return run;
  }
}
