import { Controller, Ip, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Done } from '#contracts/fields';
import { MESSAGES } from '#contracts/specified-texts';
import type { Reply } from '#contracts/routes';
import { t, translated } from '#domain/language';
import { Platform } from '#platform/platform';
import type { Tx } from '#platform/sql';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route } from '../../http/route.js';
import { confirmEmailChange } from '../../school/account-changes/change-email.js';
import { confirmEmail } from '../../school/sign-up/confirm-email.js';
import { rememberDevice } from '../sign-in/known-device.js';
import { describeLink, disown } from '../../school/sign-up/mailed-link.js';
import { type Proof, readProof } from './proof.js';
import { confirmReauthentication } from '../sign-in/reauthentication.js';
import { mailResetLink, resetPassword } from '../../school/account-changes/reset-password.js';
import { hashOfTyped } from './spend-token.js';

/** What a mailed link leads to. None of it needs a sign-in, since mail is read on any device. */
@Controller()
export class RecoveryController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('POST /auth/mailed-link', 'anyone')
  async describe(
    @Input() { body }: Input<'POST /auth/mailed-link'>,
    @Req() request: FastifyRequest,
  ): Promise<Reply<'POST /auth/mailed-link'>> {
    return describeLink(this.platform.db, body, await readProof(this.platform, request));
  }

  @Route('POST /auth/confirm-email', 'anyone')
  async confirm(
    @Input() { body }: Input<'POST /auth/confirm-email'>,
    @Req() request: FastifyRequest,
  ): Promise<Done> {
    await this.withProof(request, body, confirmEmail);
    return { message: translated(MESSAGES.emailVerified) };
  }

  @Route('POST /auth/disown', 'anyone')
  async disown(@Input() { body }: Input<'POST /auth/disown'>): Promise<Done> {
    return { message: await this.platform.db.transaction((tx) => disown(tx, body.token)) };
  }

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
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Done> {
    const proof = await readProof(this.platform, request);
    const email = await resetPassword(this.platform, body, proof);
    rememberDevice(this.platform.config, reply, email);
    return { message: t('Password reset successful') };
  }

  @Route('POST /auth/confirm-email-change', 'anyone')
  async changeEmail(
    @Input() { body }: Input<'POST /auth/confirm-email-change'>,
    @Req() request: FastifyRequest,
  ): Promise<Reply<'POST /auth/confirm-email-change'>> {
    const email = await this.withProof(request, body, confirmEmailChange);
    return { message: t('Email change confirmed'), email };
  }

  @Route('POST /auth/confirm-reauthentication', 'anyone')
  async reauthenticate(
    @Input() { body }: Input<'POST /auth/confirm-reauthentication'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => confirmReauthentication(tx, body.token));
    return { message: t('Reauthentication successful') };
  }

  /** A wrong password leaves the token unspent, so guesses at it are counted. */
  private async withProof<Result>(
    request: FastifyRequest,
    { token, password }: { token: string; password?: string },
    spend: (tx: Tx, token: string, proof: Proof) => Promise<Result>,
  ): Promise<Result> {
    const proof = await readProof(this.platform, request, password);
    const attempt = (): Promise<Result> =>
      this.platform.db.transaction((tx) => spend(tx, token, proof));
    return password ? this.limits.failures('sign-in', [hashOfTyped(token)], attempt) : attempt();
  }
}
