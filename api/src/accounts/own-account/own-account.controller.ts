import { Controller, Ip } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { AccountView } from '#contracts/accounts/own-account';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { hashPassword } from '#platform/secrets';
import { Who } from '../../http/access.guard.js';
import type { Caller } from '../../http/caller.js';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route } from '../../http/route.js';
import { askEmailChange } from '../../school/account-changes/change-email.js';
import {
  deleteAccount,
  editAccount,
  listDevices,
  readAccount,
  refuseDemoAccount,
  requirePassword,
  signOutDevice,
} from './own-account.js';
import { refuseCommonPassword, setPassword } from '../identity/passwords.js';
import { askReauthentication } from '../sign-in/reauthentication.js';

@Controller()
export class OwnAccountController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('GET /account', 'signed in')
  account(@Who() caller: Caller): Promise<AccountView> {
    return readAccount(this.platform.db, caller);
  }

  @Route('PATCH /account', 'signed in')
  async edit(
    @Who() caller: Caller,
    @Input() { body }: Input<'PATCH /account'>,
  ): Promise<AccountView> {
    await this.platform.db.transaction((tx) => editAccount(tx, caller, body));
    return this.account(caller);
  }

  @Route('POST /account/email', 'signed in')
  async changeEmail(
    @Who() caller: Caller,
    @Input() { body }: Input<'POST /account/email'>,
    @Ip() ip: string,
  ): Promise<AccountView> {
    await this.checkPassword(caller, body.password, 'password');
    await this.limits.spendMail('change-email', caller.accountId, ip);
    await this.platform.db.transaction((tx) => askEmailChange(tx, caller, body.newEmail));
    return this.account(caller);
  }

  @Route('POST /account/password', 'signed in')
  async changePassword(
    @Who() caller: Caller,
    @Input() { body }: Input<'POST /account/password'>,
  ): Promise<Done> {
    const { db } = this.platform;
    refuseCommonPassword(body.password);
    await this.checkPassword(caller, body.currentPassword, 'currentPassword');
    await refuseDemoAccount(db, caller.accountId);
    const passwordHash = await hashPassword(body.password);
    await db.transaction((tx) => setPassword(tx, caller.accountId, passwordHash, caller.sessionId));
    return { message: t('Password changed') };
  }

  @Route('POST /account/reauthentication', 'signed in')
  async reauthenticate(@Who() caller: Caller, @Ip() ip: string): Promise<Done> {
    await this.limits.spendMail('reauthenticate', caller.accountId, ip);
    await this.platform.db.transaction((tx) => askReauthentication(tx, caller));
    return { message: t('A link is on its way to {{email}}', { email: caller.email }) };
  }

  @Route('GET /account/sessions', 'signed in')
  devices(
    @Who() caller: Caller,
    @Input() { query }: Input<'GET /account/sessions'>,
  ): Promise<Reply<'GET /account/sessions'>> {
    return listDevices(this.platform.db, caller, query);
  }

  @Route('DELETE /account/sessions/:id', 'signed in')
  async signOut(
    @Who() caller: Caller,
    @Input() { id }: Input<'DELETE /account/sessions/:id'>,
  ): Promise<Done> {
    await signOutDevice(this.platform.db, caller, id);
    return { message: t('Device signed out') };
  }

  @Route('DELETE /account', 'parent')
  async delete(@Who() caller: Caller): Promise<Done> {
    await this.platform.db.transaction((tx) => deleteAccount(tx, caller));
    return { message: t('Your account has been deleted') };
  }

  private checkPassword(caller: Caller, password: string, field: string): Promise<void> {
    return this.limits.failures('sign-in', [caller.accountId], () =>
      requirePassword(this.platform.db, caller, password, field),
    );
  }
}
