import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { Platform } from '#platform/platform';
import { MOBILE } from '#core/messages/delivery/routes';
import {
  refuseDemoAccount,
  requireOwner,
  requirePassword,
} from '../../accounts/own-account/own-account.js';
import { checkCode, requireCodes, sendCode } from '../../accounts/sign-in/codes.js';
import { rememberProof } from '../../accounts/sign-in/known-device.js';
import { readSignIn } from '../../accounts/sign-in/proofs.js';
import { checkPassword } from '../../accounts/sign-in/sessions.js';
import { fieldProblem, Problem, tooFast } from '../../http/problem.js';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type UserInput } from '../../http/route.js';
import { mergeInto, refuseStranger, removeMobile, verifyMobile } from './own-mobile.js';

/** An account's own mobile. A change of it also changes a school's contacts and links. */
@Controller()
export class MobilesController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('POST /account/mobile/code', 'parent or any staff')
  async ask(
    @Input() { caller, body, request }: UserInput<'POST /account/mobile/code'>,
  ): Promise<Done> {
    const { db } = this.platform;
    const { accountId } = caller;
    const { phone } = body;
    requireCodes(db);
    if (!MOBILE.test(phone))
      throw fieldProblem('invalid-input', 'phone', t('That is not a mobile number'));
    await requireOwner(db, this.limits, caller, body.password);
    await refuseDemoAccount(db, accountId);
    await this.limits.spend('code-asked-by', [accountId]);
    await refuseStranger(db, caller, phone);
    await this.limits.spendCode(phone, request.ip);
    if (!(await sendCode(this.platform, { phone, accountId })))
      throw tooFast(t('No more codes can be sent today. Please try again tomorrow.'), 3600);
    return { message: t('A code is on its way to {{phone}}', { phone }) };
  }

  @Route('PUT /account/mobile', 'parent or any staff')
  async verify(@Input() { caller, body, reply }: UserInput<'PUT /account/mobile'>): Promise<Done> {
    const { phone, code, confirmed } = body;
    const spendCode = await checkCode(this.platform, { phone, accountId: caller.accountId }, code);
    await this.platform.db.transaction(async (tx) => {
      await spendCode(tx);
      await verifyMobile(tx, caller, phone, confirmed);
    });
    const { db, config } = this.platform;
    const account = await db.em.findOneOrFail(Account, caller.accountId);
    rememberProof(config, reply, account, (await readSignIn(db, caller)).provedBy);
    return { message: t('Your mobile is verified') };
  }

  @Route('POST /account/mobile/removal', 'parent or any staff')
  async remove(
    @Input() { caller, body }: UserInput<'POST /account/mobile/removal'>,
  ): Promise<Done> {
    const { db } = this.platform;
    await requirePassword(db, this.limits, caller, body.password, 'password');
    await db.transaction((tx) => removeMobile(tx, caller));
    return { message: t('Your mobile has been removed') };
  }

  @Route('POST /account/merge', 'parent')
  async merge(@Input() { caller, body, request }: UserInput<'POST /account/merge'>): Promise<Done> {
    const other = await this.limits
      .failures('sign-in', [body.email, request.ip], () =>
        checkPassword(this.platform, body.email, body.password),
      )
      .catch((error: unknown) => {
        // A 401 would say that the caller's own sign-in has ended.
        const isWrong = error instanceof Problem && error.body.status === 401;
        throw isWrong ? new Problem('incorrect-password', MESSAGES.invalidCredentials) : error;
      });
    await this.platform.db.transaction((tx) => mergeInto(tx, caller, other));
    return { message: t('Your mobile now signs in to {{email}}', { email: body.email }) };
  }
}
