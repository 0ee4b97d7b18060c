import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { SignedIn } from '#contracts/accounts/accounts';
import { Platform } from '#platform/platform';
import { AccessTokens, type Acting } from '../access/access-tokens.js';
import { readUser } from './acting.js';
import { writeCookie } from './cookies.js';

/** The replies that say who is signed in. */
@Injectable()
export class SignIns {
  constructor(
    private readonly platform: Platform,
    private readonly tokens: AccessTokens,
  ) {}

  async withCookie(
    grant: Acting & { refreshToken: string },
    reply: FastifyReply,
  ): Promise<SignedIn> {
    const signedIn = await this.tokenFor(grant);
    writeCookie(this.platform.config, reply, 'refresh', grant.refreshToken);
    return signedIn;
  }

  async tokenFor(acting: Acting): Promise<SignedIn> {
    const user = await readUser(this.platform.db, acting, this.platform.config.demoMode);
    return { accessToken: this.tokens.issue(user.id, acting), user };
  }
}
