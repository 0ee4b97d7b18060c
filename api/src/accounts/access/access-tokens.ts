import { createSecretKey, type KeyObject } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { JwtService } from '@nestjs/jwt';
import { z } from 'zod';
import { Platform } from '#platform/platform';
import type { Caller } from '../../http/caller.js';

const LIFE_SECONDS = 15 * 60;
const claims = z.object({ sid: z.guid(), school: z.guid().optional(), exp: z.number() });

/** Expiry is checked here against the product's clock, not by the JWT library against the machine's. */
export const JWT_CHECKS = { algorithms: ['HS256' as const], ignoreExpiration: true };

/** Made once: given text, the JWT library first tries to read it as a public key, on every request. */
export function signingKey(secret: string): KeyObject {
  return createSecretKey(Buffer.from(secret));
}

/** A sign-in in one role: at a school or, with none, as a parent or an admin. */
export type Acting = Pick<Caller, 'sessionId' | 'schoolId'>;

/**
 * A token names a sign-in and one role, so two tabs that share a sign-in each keep the role that they
 * show. What it may do is read afresh on every use.
 */
@Injectable()
export class AccessTokens {
  constructor(
    private readonly platform: Platform,
    private readonly jwt: JwtService,
  ) {}

  issue(accountId: string, { sessionId, schoolId }: Acting): string {
    const iat = this.nowInSeconds();
    const school = schoolId ?? undefined;
    return this.jwt.sign({ sub: accountId, sid: sessionId, school, iat, exp: iat + LIFE_SECONDS });
  }

  /** For claims whose signature has been checked. */
  actingOfClaims(payload: unknown): Acting | undefined {
    const { data } = claims.safeParse(payload);
    if (!data || data.exp <= this.nowInSeconds()) return undefined;
    return { sessionId: data.sid, schoolId: data.school ?? null };
  }

  async actingOfToken(token: unknown): Promise<Acting | undefined> {
    if (typeof token !== 'string') return undefined;
    return this.actingOfClaims(await this.jwt.verifyAsync(token, JWT_CHECKS).catch(() => null));
  }

  private nowInSeconds(): number {
    return Math.floor(this.platform.db.now.getTime() / 1000);
  }
}
