import { Controller } from '@nestjs/common';
import type { SignedIn } from '#contracts/accounts/accounts';
import type { Done } from '#contracts/fields';
import { t } from '#domain/language';
import { RENEWAL_COOKIE } from '#domain/renewal';
import { Platform } from '#platform/platform';
import { Input, Route, type UserInput } from '../../http/route.js';
import { requireSameOrigin } from '../../http/same-origin.js';
import { AccessTokens } from '../access/access-tokens.js';
import { notSignedIn, resumeRole, switchRole } from './acting.js';
import { readCookie, writeCookie } from './cookies.js';
import { endSession, rotateRefreshToken, successorOf } from './sessions.js';
import { SignIns } from './sign-ins.js';

@Controller()
export class SessionsController {
  constructor(
    private readonly platform: Platform,
    private readonly tokens: AccessTokens,
    private readonly signIns: SignIns,
  ) {}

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
    return this.signIns.withCookie(grant, reply);
  }

  @Route('POST /auth/switch', 'signed in')
  async switch(@Input() { caller, body }: UserInput<'POST /auth/switch'>): Promise<SignedIn> {
    return this.signIns.tokenFor(
      await this.platform.db.transaction((tx) => switchRole(tx, caller, body)),
    );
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
}
