import { type ExecutionContext, Injectable, SetMetadata } from '@nestjs/common';
import { AuthGuard } from '@nestjs/passport';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { keepsRecords } from '#domain/roles';
import { keepToStaffLanguages } from '#platform/language';
import { Platform } from '#platform/platform';
import { notFound, Problem } from './problem.js';
import type { Caller } from './caller.js';

const AUDIENCE = Symbol('audience');

/**
 * The kind of caller that a route takes. Which records are theirs is the use case's to check. An
 * attendant is let in only where a route says `any staff`, and a guard also by `gate staff`.
 */
const SIGNED_IN = {
  'parent or staff': ({ userType, role }) => userType === 'parent' || keepsRecords(role),
  'parent or any staff': ({ userType, role }) => userType === 'parent' || role !== null,
  'parent, head or office': ({ userType, role }) =>
    userType === 'parent' || role === 'head' || role === 'office',
  'signed in': () => true,
  admin: ({ userType }) => userType === 'admin',
  parent: ({ userType }) => userType === 'parent',
  staff: ({ role }) => keepsRecords(role),
  'any staff': ({ role }) => role !== null,
  'gate staff': ({ role }) => role === 'guard' || role === 'office' || role === 'head',
  'head or office': ({ role }) => role === 'head' || role === 'office',
  head: ({ role }) => role === 'head',
} satisfies Record<string, (caller: Caller) => boolean>;

export type Audience = keyof typeof SIGNED_IN | 'anyone' | 'anyone in demo mode';

export function needsSignIn(audience: Audience): audience is keyof typeof SIGNED_IN {
  return audience in SIGNED_IN;
}

export function Allow(audience: Audience): MethodDecorator {
  return SetMetadata(AUDIENCE, audience);
}

export function audienceOf(handler: object): Audience | undefined {
  return Reflect.getMetadata(AUDIENCE, handler) as Audience | undefined;
}

/** Guards every route, and refuses one that does not say who may call it. */
@Injectable()
export class AccessGuard extends AuthGuard('jwt') {
  constructor(private readonly platform: Platform) {
    super();
  }

  override async canActivate(context: ExecutionContext): Promise<boolean> {
    const audience = audienceOf(context.getHandler());
    if (!audience) throw new Problem('forbidden', t('This route has no access rule'));
    if (audience === 'anyone in demo mode' && !this.platform.config.demoMode)
      throw notFound('Route');
    if (!needsSignIn(audience)) return true;

    if (audience !== 'signed in' && !audience.includes('parent')) keepToStaffLanguages();
    await super.canActivate(context);
    const { user } = context.switchToHttp().getRequest<{ user: Caller }>();
    if (SIGNED_IN[audience](user)) return true;
    throw new Problem('forbidden', t('Your account is not allowed to do this'));
  }

  override handleRequest<User>(error: Error | null, user: User | false): User {
    if (error) throw error;
    if (!user) throw new Problem('not-signed-in', MESSAGES.signInRequired);
    return user;
  }
}
