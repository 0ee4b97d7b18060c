import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { MESSAGES } from '#contracts/specified-texts';
import { translated } from '#domain/language';
import { Platform } from '#platform/platform';
import { refuseCommonPassword } from '../../accounts/identity/passwords.js';
import { readProof, rememberSignUp, spendWithProof } from '../../accounts/recovery/proof.js';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route } from '../../http/route.js';
import { requireSameOrigin } from '../../http/same-origin.js';
import { checkClaim, isKnownFamily } from '../families/claims.js';
import { confirmEmail } from './confirm-email.js';
import { describeLink, disown } from './mailed-link.js';
import { signUpParent, signUpSchool } from './sign-up.js';

@Controller()
export class SignUpController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('POST /auth/register', 'anyone')
  async register(@Input() { body, request, reply }: Input<'POST /auth/register'>): Promise<Done> {
    const { config } = this.platform;
    const { ip } = request;
    // Another site's page must not make this browser the one that signed up.
    requireSameOrigin(request, config);
    await this.limits.spend('sign-up', [ip]);
    refuseCommonPassword(body.password);
    if (body.userType === 'school') {
      rememberSignUp(config, reply, await signUpSchool(this.platform, body));
    } else {
      // "Student not found" tells a stranger whether a name is in a class, so guessing is slowed.
      // A family that the school knows has a count of its own, whatever others on its network guess.
      const from = (await isKnownFamily(this.platform.db, body)) ? body.email : ip;
      const claim = await this.limits.failures('pupil-check', [from, body.schoolId], () =>
        checkClaim(this.platform, body),
      );
      rememberSignUp(config, reply, await signUpParent(this.platform, body, claim));
    }
    return { message: translated(MESSAGES.registered) };
  }

  @Route('POST /auth/mailed-link', 'anyone')
  async describe(
    @Input() { body, request }: Input<'POST /auth/mailed-link'>,
  ): Promise<Reply<'POST /auth/mailed-link'>> {
    return describeLink(this.platform.db, body, await readProof(this.platform, request));
  }

  @Route('POST /auth/confirm-email', 'anyone')
  async confirm(@Input() { body, request }: Input<'POST /auth/confirm-email'>): Promise<Done> {
    await spendWithProof(this.platform, this.limits, request, body, confirmEmail);
    return { message: translated(MESSAGES.emailVerified) };
  }

  @Route('POST /auth/disown', 'anyone')
  async disown(@Input() { body }: Input<'POST /auth/disown'>): Promise<Done> {
    return { message: await this.platform.db.transaction((tx) => disown(tx, body.token)) };
  }
}
