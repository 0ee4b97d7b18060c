import type { CookieSerializeOptions } from '@fastify/cookie';
import { Controller, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { SignedIn } from '#contracts/accounts';
import { MESSAGES } from '#contracts/messages';
import { API_PREFIX, type Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { AccessTokens } from '../access/access-tokens.js';
import { readCallers } from '../access/caller.js';
import { Problem } from '../http/problem.js';
import { RateLimits } from '../http/rate-limits.js';
import { Input, Route } from '../http/route.js';
import { requireSameOrigin } from '../http/same-origin.js';
import { checkPassword } from './check-password.js';
import { DEVICE_LIFE_SECONDS, isKnownDevice, newDeviceMark } from './known-device.js';
import {
  endSession,
  type Grant,
  REFRESH_LIFE_SECONDS,
  rotateRefreshToken,
  startSession,
} from './sessions.js';

@Controller()
export class SessionsController {
  private readonly cookieName: string;
  private readonly deviceCookieName: string;
  private readonly cookieOptions: CookieSerializeOptions;

  constructor(
    private readonly platform: Platform,
    private readonly tokens: AccessTokens,
    private readonly limits: RateLimits,
  ) {
    const { port, protocol } = new URL(platform.config.publicUrl);
    // Cookies ignore ports, so two instances on one host would otherwise sign each other out.
    this.cookieName = `haazir_refresh${port && `_${port}`}`;
    this.deviceCookieName = this.cookieName.replace('refresh', 'device');
    this.cookieOptions = {
      path: `${API_PREFIX}/auth`,
      httpOnly: true,
      sameSite: 'strict',
      secure: protocol === 'https:',
    };
  }

  @Route('POST /auth/login', 'anyone')
  async login(
    @Input() { body }: Input<'POST /auth/login'>,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedIn> {
    requireSameOrigin(request, this.platform.config);
    // By account and network address together, since a school shares one. A browser that has signed in
    // to the account before has a count of its own, so not even a stranger on that network locks it out.
    const device = request.cookies[this.deviceCookieName];
    const from = isKnownDevice(this.platform.config, body.email, device) ? device : request.ip;
    const account = await this.limits.failures('sign-in', [body.email, from], () =>
      checkPassword(this.platform, body.email, body.password),
    );
    const grant = await this.platform.db.transaction((tx) =>
      startSession(tx, account, body.userType, request.headers['user-agent']),
    );
    const signedIn = await this.signedIn(grant, reply);
    reply.setCookie(this.deviceCookieName, newDeviceMark(this.platform.config, body.email), {
      ...this.cookieOptions,
      maxAge: DEVICE_LIFE_SECONDS,
    });
    return signedIn;
  }

  @Route('POST /auth/refresh', 'anyone')
  async refresh(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedIn> {
    const { db, config } = this.platform;
    requireSameOrigin(request, config);
    const token = request.cookies[this.cookieName];
    const grant = token ? await db.transaction((tx) => rotateRefreshToken(tx, token)) : null;
    return this.signedIn(grant, reply);
  }

  @Route('POST /auth/logout', 'anyone')
  async logout(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Reply<'POST /auth/logout'>> {
    requireSameOrigin(request, this.platform.config);
    const caller = await this.tokens.callerOfToken(request.headers.authorization?.split(' ')[1]);
    await endSession(this.platform.db, caller?.sessionId, request.cookies[this.cookieName]);
    reply.clearCookie(this.cookieName, this.cookieOptions);
    return { message: 'Signed out' };
  }

  private async signedIn(grant: Grant | null, reply: FastifyReply): Promise<SignedIn> {
    const { db, config } = this.platform;
    const [caller] = grant ? await readCallers(db, [grant.sessionId], config.demoMode) : [];
    if (!grant || !caller) throw new Problem('not-signed-in', MESSAGES.signInRequired);
    reply.setCookie(this.cookieName, grant.refreshToken, {
      ...this.cookieOptions,
      maxAge: REFRESH_LIFE_SECONDS,
    });
    const { accountId: id, name, email, userType, role } = caller;
    const schoolId = caller.schoolId ?? caller.links[0]?.schoolId ?? null;
    return {
      accessToken: this.tokens.issue(caller),
      user: { id, name, email, userType, schoolId, role },
    };
  }
}
