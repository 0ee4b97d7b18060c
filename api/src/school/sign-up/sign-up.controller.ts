import { Controller, Ip, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { MESSAGES } from '#contracts/specified-texts';
import type { Reply } from '#contracts/routes';
import { translated } from '#domain/language';
import { Platform } from '#platform/platform';
import { checkClaim, isKnownFamily } from '../families/claims.js';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route } from '../../http/route.js';
import { requireSameOrigin } from '../../http/same-origin.js';
import { resendConfirmation } from './confirm-email.js';
import { refuseCommonPassword } from '../../accounts/identity/passwords.js';
import { rememberSignUp } from '../../accounts/recovery/proof.js';
import { signUpParent, signUpSchool } from './sign-up.js';

@Controller()
export class SignUpController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('POST /auth/register', 'anyone')
  async register(
    @Input() { body }: Input<'POST /auth/register'>,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Reply<'POST /auth/register'>> {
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

  @Route('POST /auth/resend-confirmation', 'anyone')
  async resend(
    @Input() { body }: Input<'POST /auth/resend-confirmation'>,
    @Ip() ip: string,
  ): Promise<Reply<'POST /auth/resend-confirmation'>> {
    await this.limits.spendMail('confirm-email', body.email, ip);
    await this.platform.db.transaction((tx) => resendConfirmation(tx, body.email));
    return { message: translated(MESSAGES.confirmationSent) };
  }
}
