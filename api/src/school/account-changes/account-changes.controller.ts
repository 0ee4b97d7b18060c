import { Controller } from '@nestjs/common';
import type { AccountView } from '#contracts/accounts/own-account';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { Platform } from '#platform/platform';
import { hashFirstPassword } from '../../accounts/identity/passwords.js';
import {
  readAccount,
  requireOwner,
  setOwnPassword,
} from '../../accounts/own-account/own-account.js';
import { readProof, spendWithProof } from '../../accounts/recovery/proof.js';
import { rememberDevice } from '../../accounts/sign-in/known-device.js';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type UserInput } from '../../http/route.js';
import { askEmailChange, confirmEmailChange, editAccount } from './change-details.js';
import { resetPassword } from './reset-password.js';

/** The changes to an account that also change a school's contacts, links or staff. */
@Controller()
export class AccountChangesController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('PATCH /account', 'signed in')
  async edit(@Input() { caller, body }: UserInput<'PATCH /account'>): Promise<AccountView> {
    await this.platform.db.transaction((tx) => editAccount(tx, caller, body));
    return readAccount(this.platform.db, caller);
  }

  @Route('POST /account/email', 'signed in')
  async askEmailChange(
    @Input() { caller, body, request }: UserInput<'POST /account/email'>,
  ): Promise<AccountView> {
    const { db } = this.platform;
    await requireOwner(db, this.limits, caller, body.password);
    const { passwordHash } = await db.em.findOneOrFail(Account, caller.accountId);
    const firstHash = passwordHash ? null : await hashFirstPassword(body.password);
    await this.limits.spendMail('change-email', caller.accountId, request.ip);
    await db.transaction(async (tx) => {
      if (firstHash) await setOwnPassword(tx, caller, firstHash);
      await askEmailChange(tx, caller, body.newEmail);
    });
    return readAccount(db, caller);
  }

  @Route('POST /auth/reset-password', 'anyone')
  async reset(
    @Input() { body, request, reply }: Input<'POST /auth/reset-password'>,
  ): Promise<Done> {
    const proof = await readProof(this.platform, request);
    const email = await resetPassword(this.platform, body, proof);
    rememberDevice(this.platform.config, reply, email);
    return { message: t('Password reset successful') };
  }

  @Route('POST /auth/confirm-email-change', 'anyone')
  async changeEmail(
    @Input() { body, request }: Input<'POST /auth/confirm-email-change'>,
  ): Promise<Reply<'POST /auth/confirm-email-change'>> {
    const email = await spendWithProof(
      this.platform,
      this.limits,
      request,
      body,
      confirmEmailChange,
    );
    return { message: t('Email change confirmed'), email };
  }
}
