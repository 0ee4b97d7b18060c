import { Controller } from '@nestjs/common';
import type { AdminStats } from '#contracts/operations/admin';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Input, Route, type UserInput } from '../../http/route.js';
import { readStats, searchUsers } from './admin.queries.js';
import { listAudit } from './audit.js';
import { endAccess, removeSignUp, setSuspended } from './manage-users.js';
import { migrateUsers } from './migrate-users.js';

@Controller()
export class AdminUsersController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /admin/stats', 'admin')
  stats(): Promise<AdminStats> {
    return this.platform.db.transaction(readStats);
  }

  @Route('GET /admin/audit', 'admin')
  audit(@Input() { query }: Input<'GET /admin/audit'>): Promise<Reply<'GET /admin/audit'>> {
    return listAudit(this.platform.db, query);
  }

  @Route('GET /admin/users', 'admin')
  users(@Input() { query }: Input<'GET /admin/users'>): Promise<Reply<'GET /admin/users'>> {
    return searchUsers(this.platform.db, query);
  }

  @Route('PATCH /admin/users/:id', 'admin')
  async suspend(@Input() { caller, id, body }: UserInput<'PATCH /admin/users/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => setSuspended(tx, caller, id, body.suspended));
    return { message: body.suspended ? t('Account suspended') : t('Suspension lifted') };
  }

  @Route('DELETE /admin/users/:id', 'admin')
  async remove(@Input() { caller, id }: UserInput<'DELETE /admin/users/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => removeSignUp(tx, caller, id));
    return { message: t('Sign-up removed') };
  }

  @Route('POST /admin/users/:id/end-access', 'admin')
  async endAccess(
    @Input() { caller, id }: UserInput<'POST /admin/users/:id/end-access'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => endAccess(tx, caller, id));
    return { message: t('Signed out everywhere') };
  }

  @Route('POST /admin/migration', 'admin')
  async migrate(
    @Input() { caller, body }: UserInput<'POST /admin/migration'>,
  ): Promise<Reply<'POST /admin/migration'>> {
    return { items: await migrateUsers(this.platform, caller, body.records) };
  }
}
