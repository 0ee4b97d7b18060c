import { Controller, Ip, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Done } from '#contracts/fields';
import { MESSAGES } from '#contracts/messages';
import type { Reply } from '#contracts/routes';
import { t, translated } from '#domain/language';
import { Platform } from '#platform/platform';
import { RateLimits } from '../http/rate-limits.js';
import { Input, Route } from '../http/route.js';
import { confirmEmailChange } from './change-email.js';
import { rememberDevice } from './known-device.js';
import { confirmReauthentication } from './reauthentication.js';
import { mailResetLink, resetPassword } from './reset-password.js';

/** What a mailed link leads to. None of it needs a sign-in, since mail is read on any device. */
@Controller()
export class RecoveryController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('POST /auth/forgot-password', 'anyone')
  async forgot(
    @Input() { body }: Input<'POST /auth/forgot-password'>,
    @Ip() ip: string,
  ): Promise<Done> {
    await this.limits.spendMail('reset-password', body.email, ip);
    await this.platform.db.transaction((tx) => mailResetLink(tx, body.email));
    return { message: translated(MESSAGES.resetRequested) };
  }

  @Route('POST /auth/reset-password', 'anyone')
  async reset(
    @Input() { body }: Input<'POST /auth/reset-password'>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Done> {
    const email = await resetPassword(this.platform, body.token, body.password);
    rememberDevice(this.platform.config, reply, email);
    return { message: t('Password reset successful') };
  }

  @Route('POST /auth/confirm-email-change', 'anyone')
  async changeEmail(
    @Input() { body }: Input<'POST /auth/confirm-email-change'>,
  ): Promise<Reply<'POST /auth/confirm-email-change'>> {
    const email = await this.platform.db.transaction((tx) => confirmEmailChange(tx, body.token));
    return { message: t('Email change confirmed'), email };
  }

  @Route('POST /auth/confirm-reauthentication', 'anyone')
  async reauthenticate(
    @Input() { body }: Input<'POST /auth/confirm-reauthentication'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => confirmReauthentication(tx, body.token));
    return { message: t('Reauthentication successful') };
  }
}
