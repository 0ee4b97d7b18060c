import { Controller } from '@nestjs/common';
import type { AlertSettings, Subscription } from '#contracts/messages/choices';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type UserInput } from '../../http/route.js';
import { subscribe, unsubscribe } from '../../messages/choices/push-subscriptions.js';
import { chooseAlerts, readAlertSettings } from './channel-choices.js';
import { sendTestAlert } from './send-test-alert.js';
import { chooseByLink, viewByLink } from './unsubscribe.js';

@Controller()
export class ChoicesController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('GET /account/alerts', 'parent or any staff')
  settings(@Input() { caller }: UserInput<'GET /account/alerts'>): Promise<AlertSettings> {
    return readAlertSettings(this.platform.db, caller);
  }

  @Route('PATCH /account/alerts', 'parent or any staff')
  async choose(
    @Input() { caller, body }: UserInput<'PATCH /account/alerts'>,
  ): Promise<AlertSettings> {
    await this.platform.db.transaction((tx) => chooseAlerts(tx, caller, body));
    return readAlertSettings(this.platform.db, caller);
  }

  @Route('POST /unsubscribe-links/view', 'anyone')
  viewMailing(@Input() { body }: Input<'POST /unsubscribe-links/view'>): Promise<Subscription> {
    return viewByLink(this.platform.db, this.platform.config, body.token);
  }

  @Route('POST /unsubscribe-links/choose', 'anyone')
  chooseMailing(@Input() { body }: Input<'POST /unsubscribe-links/choose'>): Promise<Subscription> {
    const { db, config } = this.platform;
    return db.transaction((tx) => chooseByLink(tx, config, body.token, body.subscribed));
  }

  @Route('PUT /account/push', 'parent or any staff')
  async subscribe(
    @Input() { caller, body }: UserInput<'PUT /account/push'>,
  ): Promise<AlertSettings> {
    const { db, config } = this.platform;
    await db.transaction((tx) => subscribe(tx, config, caller, body));
    return readAlertSettings(this.platform.db, caller);
  }

  @Route('DELETE /account/push', 'parent or any staff')
  async unsubscribe(
    @Input() { caller }: UserInput<'DELETE /account/push'>,
  ): Promise<AlertSettings> {
    await unsubscribe(this.platform.db, caller);
    return readAlertSettings(this.platform.db, caller);
  }

  @Route('POST /account/test-alert', 'parent or any staff')
  async test(
    @Input() { caller }: UserInput<'POST /account/test-alert'>,
  ): Promise<Reply<'POST /account/test-alert'>> {
    await this.limits.spend('test-alert', [caller.accountId]);
    return this.platform.db.transaction((tx) => sendTestAlert(tx, caller));
  }
}
