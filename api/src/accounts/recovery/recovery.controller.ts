import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import { MESSAGES } from '#contracts/specified-texts';
import { t, translated } from '#domain/language';
import { Platform } from '#platform/platform';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route } from '../../http/route.js';
import { confirmReauthentication } from '../sign-in/reauthentication.js';
import { mailLink } from './ask-for-link.js';

/** These need no sign-in, since mail is read on any device. */
@Controller()
export class RecoveryController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('POST /auth/resend-confirmation', 'anyone')
  async resend(@Input() { body, request }: Input<'POST /auth/resend-confirmation'>): Promise<Done> {
    await this.limits.spendMail('confirm-email', body.email, request.ip);
    await this.platform.db.transaction((tx) => mailLink(tx, 'confirm-email', body.email));
    return { message: translated(MESSAGES.confirmationSent) };
  }

  @Route('POST /auth/forgot-password', 'anyone')
  async forgot(@Input() { body, request }: Input<'POST /auth/forgot-password'>): Promise<Done> {
    await this.limits.spendMail('reset-password', body.email, request.ip);
    await this.platform.db.transaction((tx) => mailLink(tx, 'reset-password', body.email));
    return { message: translated(MESSAGES.resetRequested) };
  }

  @Route('POST /auth/confirm-reauthentication', 'anyone')
  async reauthenticate(
    @Input() { body }: Input<'POST /auth/confirm-reauthentication'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => confirmReauthentication(tx, body.token));
    return { message: t('Reauthentication successful') };
  }
}
