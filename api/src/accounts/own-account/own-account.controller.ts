import { Controller } from '@nestjs/common';
import type { AccountView, Consents } from '#contracts/accounts/own-account';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { hashPassword } from '#platform/secrets';
import { readConsents, recordConsent } from '#core/accounts/consent/consent';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type UserInput } from '../../http/route.js';
import { refuseCommonPassword, setPassword } from '../identity/passwords.js';
import { listDevices, signOutDevice } from '../sign-in/devices.js';
import { askReauthentication } from '../sign-in/reauthentication.js';
import { deleteAccount, readAccount, refuseDemoAccount, requirePassword } from './own-account.js';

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
    await requirePassword(db, this.limits, caller, body.currentPassword, 'currentPassword');
    await refuseDemoAccount(db, caller.accountId);
    const hash = await hashPassword(body.password);
    await db.transaction((tx) => setPassword(tx, caller.accountId, hash, [caller.sessionId]));
    return { message: t('Password changed') };
  }

  @Route('POST /account/reauthentication', 'signed in')
  async reauthenticate(
    @Input() { caller, request }: UserInput<'POST /account/reauthentication'>,
  ): Promise<Done> {
    await this.limits.spendMail('reauthenticate', caller.accountId, request.ip);
    await this.platform.db.transaction((tx) => askReauthentication(tx, caller));
    return { message: t('A link is on its way to {{email}}', { email: caller.email }) };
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

  @Route('DELETE /account', 'parent')
  async delete(@Input() { caller }: UserInput<'DELETE /account'>): Promise<Done> {
    await this.platform.db.transaction((tx) => deleteAccount(tx, caller));
    return { message: t('Your account has been deleted') };
  }
}
