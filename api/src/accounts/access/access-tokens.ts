import { createSecretKey, type KeyObject } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { JwtService } from '@nestjs/jwt';
import { z } from 'zod';
import { Platform } from '#platform/platform';
import type { Caller } from '../../http/caller.js';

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
  constructor(
    private readonly platform: Platform,
    private readonly jwt: JwtService,
  ) {}

  issue({ accountId, sessionId }: Caller): string {
    const iat = this.nowInSeconds();
    return this.jwt.sign({ sub: accountId, sid: sessionId, iat, exp: iat + LIFE_SECONDS });
  }

  /** For claims whose signature has been checked. */
  sessionOfClaims(payload: unknown): string | undefined {
    const { data } = claims.safeParse(payload);
    return data && data.exp > this.nowInSeconds() ? data.sid : undefined;
  }

  async sessionOfToken(token: unknown): Promise<string | undefined> {
    if (typeof token !== 'string') return undefined;
    return this.sessionOfClaims(await this.jwt.verifyAsync(token, JWT_CHECKS).catch(() => null));
  }

  private nowInSeconds(): number {
    return Math.floor(this.platform.db.now.getTime() / 1000);
  }
}
