import { createSecretKey, type KeyObject } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { JwtService } from '@nestjs/jwt';
import { z } from 'zod';
import { Platform } from '#platform/platform';
import { type Caller, readCaller } from '../../http/caller.js';
import { PromoteFirst } from '../../school/access/promote-first.js';

const LIFE_SECONDS = 15 * 60;
const claims = z.object({ sid: z.guid(), exp: z.number() });

/** Expiry is checked here against the product's clock, not by the JWT library against the machine's. */
export const JWT_CHECKS = { algorithms: ['HS256' as const], ignoreExpiration: true };

/** Made once: given text, the JWT library first tries to read it as a public key, on every request. */
export function signingKey(secret: string): KeyObject {
  return createSecretKey(Buffer.from(secret));
}

/** A token names a sign-in and nothing more: what it may do is read afresh on every use. */
@Injectable()
export class AccessTokens {
  private readonly promoteFirst: PromoteFirst;

  constructor(
    private readonly platform: Platform,
    private readonly jwt: JwtService,
  ) {
    this.promoteFirst = new PromoteFirst(platform);
  }

  issue({ accountId, sessionId }: Caller): string {
    const iat = this.nowInSeconds();
    return this.jwt.sign({ sub: accountId, sid: sessionId, iat, exp: iat + LIFE_SECONDS });
  }

  /** For claims whose signature has been checked. */
  async callerOfClaims(payload: unknown): Promise<Caller | null> {
    const { data } = claims.safeParse(payload);
    if (!data || data.exp <= this.nowInSeconds()) return null;
    const { db, config } = this.platform;
    const caller = await readCaller(db, data.sid, config.demoMode);
    if (!caller?.schoolsToPromote.length) return caller ?? null;
    for (const schoolId of caller.schoolsToPromote) await this.promoteFirst.start(schoolId);
    return (await readCaller(db, data.sid, config.demoMode)) ?? null;
  }

  async callerOfToken(token: unknown): Promise<Caller | null> {
    if (typeof token !== 'string') return null;
    return this.callerOfClaims(await this.jwt.verifyAsync(token, JWT_CHECKS).catch(() => null));
  }

  private nowInSeconds(): number {
    return Math.floor(this.platform.db.now.getTime() / 1000);
  }
}
