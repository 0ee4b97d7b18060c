import { Controller } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { SignedIn } from '#contracts/accounts/accounts';
import type { Done } from '#contracts/fields';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { RENEWAL_COOKIE } from '#domain/renewal';
import { Platform } from '#platform/platform';
import { Problem } from '../../http/problem.js';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route } from '../../http/route.js';
import { requireSameOrigin } from '../../http/same-origin.js';
import { AccessTokens } from '../access/access-tokens.js';
import { readCaller } from '../access/read-caller.js';
import { readCookie, writeCookie } from './cookies.js';
import { rememberDevice, sourceOf } from './known-device.js';
import {
  checkPassword,
  endSession,
  type Grant,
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
      startSession(tx, account, body.userType, request.headers['user-agent']),
    );
    const signedIn = await this.signedIn(grant, reply);
    rememberDevice(config, reply, body.email);
    return signedIn;
  }

  @Route('POST /auth/refresh', 'anyone')
  async refresh(@Input() { request, reply }: Input<'POST /auth/refresh'>): Promise<SignedIn> {
    const { db, config } = this.platform;
    requireSameOrigin(request, config);
    const token = readCookie(config, request, 'refresh');
    const key = request.cookies[RENEWAL_COOKIE];
    const successor = token && key && successorOf(token, key, config.jwtSecret);
    const grant = token
      ? await db.transaction((tx) => rotateRefreshToken(tx, token, successor))
      : null;
    if (key) reply.clearCookie(RENEWAL_COOKIE, { path: '/' });
    return this.signedIn(grant, reply);
  }

  @Route('POST /auth/logout', 'anyone')
  async logout(@Input() { request, reply }: Input<'POST /auth/logout'>): Promise<Done> {
    const { db, config } = this.platform;
    requireSameOrigin(request, config);
    const id = await this.tokens.sessionOfToken(request.headers.authorization?.split(' ')[1]);
    await endSession(db, id, readCookie(config, request, 'refresh'));
    writeCookie(config, reply, 'refresh', '');
    return { message: t('Signed out') };
  }

  private async signedIn(grant: Grant | null, reply: FastifyReply): Promise<SignedIn> {
    const { db, config } = this.platform;
    const caller = grant && (await readCaller(db, grant.sessionId, config.demoMode));
    if (!grant || !caller) throw new Problem('not-signed-in', MESSAGES.signInRequired);
    writeCookie(config, reply, 'refresh', grant.refreshToken);
    const { accountId: id, name, email, userType, role, language } = caller;
    const schoolId = caller.schoolId ?? caller.links[0]?.schoolId ?? null;
    return {
      accessToken: this.tokens.issue(caller),
      user: { id, name, email, userType, schoolId, role, language },
    };
  }
}
