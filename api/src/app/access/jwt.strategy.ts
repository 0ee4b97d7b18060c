import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import { ExtractJwt, Strategy } from 'passport-jwt';
import { Platform } from '#platform/platform';
import { AccessTokens, JWT_CHECKS, signingKey } from '../../accounts/access/access-tokens.js';
import type { Caller } from '../../http/caller.js';
import { Callers } from './callers.js';

@Injectable()
export class JwtStrategy extends PassportStrategy(Strategy) {
  constructor(
    platform: Platform,
    private readonly tokens: AccessTokens,
    private readonly callers: Callers,
  ) {
    super({
      ...JWT_CHECKS,
      jwtFromRequest: ExtractJwt.fromAuthHeaderAsBearerToken(),
      // Its types lag behind the JWT library, to which it only hands the key.
      secretOrKey: signingKey(platform.config.jwtSecret) as unknown as Buffer,
    });
  }

  validate(payload: unknown): Promise<Caller | undefined> {
    return this.callers.of(this.tokens.actingOfClaims(payload));
  }
}
