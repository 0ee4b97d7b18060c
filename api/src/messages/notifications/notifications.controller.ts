import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { markRead } from '#core/messages/delivery/notifications';
import { sideOfCaller } from '../../http/caller.js';
import { Input, Route, type UserInput } from '../../http/route.js';
import { listNotifications } from './notifications.js';

@Controller()
export class NotificationsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /notifications', 'parent or any staff')
  notifications(
    @Input() { caller, query }: UserInput<'GET /notifications'>,
  ): Promise<Reply<'GET /notifications'>> {
    return listNotifications(this.platform.db, caller, query);
  }

  @Route('POST /notifications/read', 'parent or any staff')
  async read(@Input() { caller, body }: UserInput<'POST /notifications/read'>): Promise<Done> {
    const { accountId, schoolId } = caller;
    await markRead(this.platform.db, { accountId, schoolId, side: sideOfCaller(caller) }, body.ids);
    return { message: t('All read') };
  }
}
