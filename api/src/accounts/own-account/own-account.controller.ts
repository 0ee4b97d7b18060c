import { Controller } from '@nestjs/common';
import type { AccountView, Consents } from '#contracts/accounts/own-account';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { hashPassword } from '#platform/secrets';
import { readConsents, recordConsent } from '#core/accounts/consent/consent';
import { fieldProblem, Problem } from '../../http/problem.js';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type UserInput } from '../../http/route.js';
import { refuseCommonPassword } from '../identity/passwords.js';
import { checkCode, requireCodes, sendCode } from '../sign-in/codes.js';
import { listDevices, signOutDevice } from '../sign-in/devices.js';
import { askReauthentication, markReauthenticated } from '../sign-in/reauthentication.js';
import {
  readAccount,
  refuseDemoAccount,
  requireFreshCode,
  requirePassword,
  setOwnPassword,
} from './own-account.js';

@Controller()
export class OwnAccountController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('GET /account', 'signed in')
  account(@Input() { caller }: UserInput<'GET /account'>): Promise<AccountView> {
    return readAccount(this.platform.db, caller);
  }

  @Route('POST /account/password', 'signed in')
  async changePassword(
    @Input() { caller, body }: UserInput<'POST /account/password'>,
  ): Promise<Done> {
    const { db } = this.platform;
    refuseCommonPassword(body.password);
    const { currentPassword } = body;
    // With no email there is no reset link, so a code stands in for a password that is forgotten.
    if (currentPassword)
      await requirePassword(db, this.limits, caller, currentPassword, 'currentPassword');
    else if (!caller.email) await requireFreshCode(db, caller);
    else throw fieldProblem('invalid-input', 'currentPassword', MESSAGES.enterPassword);
    await refuseDemoAccount(db, caller.accountId);
    const hash = await hashPassword(body.password);
    await db.transaction((tx) => setOwnPassword(tx, caller, hash));
    return { message: t('Password changed') };
  }

  @Route('POST /account/reauthentication', 'signed in')
  async reauthenticate(
    @Input() { caller, request }: UserInput<'POST /account/reauthentication'>,
  ): Promise<Done> {
    const { db } = this.platform;
    const { accountId, email } = caller;
    if (email) {
      await this.limits.spendMail('reauthenticate', accountId, request.ip);
      await db.transaction((tx) => askReauthentication(tx, caller, email));
      return { message: t('A link is on its way to {{email}}', { email }) };
    }
    const phone = caller.mobile ?? '';
    requireCodes(db);
    await this.limits.spendCode(phone, request.ip);
    await sendCode(this.platform, { phone, accountId });
    return { message: t('A code is on its way to {{phone}}', { phone }) };
  }

  @Route('POST /account/reauthentication/code', 'signed in')
  async confirmByCode(
    @Input() { caller, body }: UserInput<'POST /account/reauthentication/code'>,
  ): Promise<Done> {
    const { accountId, email, mobile, sessionId } = caller;
    if (email || !mobile)
      throw new Problem(
        'reauthentication-required',
        t('Please confirm that it is you first, with a link by mail'),
      );
    const spendCode = await checkCode(this.platform, { phone: mobile, accountId }, body.code);
    await this.platform.db.transaction(async (tx) => {
      await spendCode(tx);
      await markReauthenticated(tx, sessionId);
    });
    return { message: t('Reauthentication successful') };
  }

  @Route('GET /account/sessions', 'signed in')
  devices(
    @Input() { caller, query }: UserInput<'GET /account/sessions'>,
  ): Promise<Reply<'GET /account/sessions'>> {
    return listDevices(this.platform.db, caller, query);
  }

  @Route('DELETE /account/sessions/:id', 'signed in')
  async signOut(@Input() { caller, id }: UserInput<'DELETE /account/sessions/:id'>): Promise<Done> {
    await signOutDevice(this.platform.db, caller, id);
    return { message: t('Device signed out') };
  }

  @Route('GET /account/consent', 'parent')
  consents(@Input() { caller }: UserInput<'GET /account/consent'>): Promise<Consents> {
    return readConsents(this.platform.db, caller.accountId);
  }

  @Route('PUT /account/consent', 'parent')
  async agree(@Input() { caller, body }: UserInput<'PUT /account/consent'>): Promise<Consents> {
    await recordConsent(this.platform.db, caller.accountId, body.noticeVersion);
    return readConsents(this.platform.db, caller.accountId);
  }
}
