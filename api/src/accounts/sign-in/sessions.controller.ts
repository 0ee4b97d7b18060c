import { Controller } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { SignedIn } from '#contracts/accounts/accounts';
import type { Done } from '#contracts/fields';
import { t } from '#domain/language';
import { RENEWAL_COOKIE } from '#domain/renewal';
import { Platform } from '#platform/platform';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type UserInput } from '../../http/route.js';
import { requireSameOrigin } from '../../http/same-origin.js';
import { AccessTokens, type Acting } from '../access/access-tokens.js';
import { notSignedIn, readUser, resumeRole, switchRole } from './acting.js';
import { readCookie, writeCookie } from './cookies.js';
import { rememberDevice, sourceOf } from './known-device.js';
import {
  checkPassword,
  endSession,
  rotateRefreshToken,
  startSession,
  successorOf,
} from './sessions.js';

@Controller()
export class SessionsController {
  constructor(
    private readonly platform: Platform,
    private readonly tokens: AccessTokens,
    private readonly limits: RateLimits,
  ) {}

  @Route('POST /auth/login', 'anyone')
  async login(@Input() { body, request, reply }: Input<'POST /auth/login'>): Promise<SignedIn> {
    const { db, config } = this.platform;
    requireSameOrigin(request, config);
    const from = sourceOf(config, request, body.email);
    const account = await this.limits.failures('sign-in', [body.email, from], () =>
      checkPassword(this.platform, body.email, body.password),
    );
    const grant = await db.transaction((tx) =>
      startSession(tx, account, body, ['password'], request.headers['user-agent']),
    );
    const signedIn = await this.signedIn(grant, reply);
    rememberDevice(config, reply, body.email);
    return signedIn;
  }

  @Route('POST /auth/refresh', 'anyone')
  async refresh(
    @Input() { query, request, reply }: Input<'POST /auth/refresh'>,
  ): Promise<SignedIn> {
    const { db, config } = this.platform;
    requireSameOrigin(request, config);
    const token = readCookie(config, request, 'refresh');
    const key = request.cookies[RENEWAL_COOKIE];
    const successor = token && key && successorOf(token, key, config.jwtSecret);
    // In one transaction, so that asking for a role that has gone does not spend the cookie.
    const grant = await db.transaction(async (tx) => {
      const rotated = token && (await rotateRefreshToken(tx, token, successor));
      return rotated && { ...rotated, ...(await resumeRole(tx, rotated.sessionId, query)) };
    });
    if (key) reply.clearCookie(RENEWAL_COOKIE, { path: '/' });
    if (!grant) throw notSignedIn();
    return this.signedIn(grant, reply);
  }

  @Route('POST /auth/switch', 'signed in')
  async switch(@Input() { caller, body }: UserInput<'POST /auth/switch'>): Promise<SignedIn> {
    return this.tokenFor(await this.platform.db.transaction((tx) => switchRole(tx, caller, body)));
  }

  @Route('POST /auth/logout', 'anyone')
  async logout(@Input() { request, reply }: Input<'POST /auth/logout'>): Promise<Done> {
    const { db, config } = this.platform;
    requireSameOrigin(request, config);
    const acting = await this.tokens.actingOfToken(request.headers.authorization?.split(' ')[1]);
    await endSession(db, acting?.sessionId, readCookie(config, request, 'refresh'));
    writeCookie(config, reply, 'refresh', '');
    return { message: t('Signed out') };
  }

  private async signedIn(
    grant: Acting & { refreshToken: string },
    reply: FastifyReply,
  ): Promise<SignedIn> {
    const signedIn = await this.tokenFor(grant);
    writeCookie(this.platform.config, reply, 'refresh', grant.refreshToken);
    return signedIn;
  }

  private async tokenFor(acting: Acting): Promise<SignedIn> {
    const user = await readUser(this.platform.db, acting, this.platform.config.demoMode);
    return { accessToken: this.tokens.issue(user.id, acting), user };
  }
}
