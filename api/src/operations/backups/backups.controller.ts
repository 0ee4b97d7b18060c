import { Controller } from '@nestjs/common';
import type { Backups } from '#contracts/operations/backups';
import type { Done } from '#contracts/fields';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Input, Route, type UserInput } from '../../http/route.js';
import { askForBackup, readBackups } from './manage-backups.js';

@Controller()
export class BackupsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /admin/backups', 'admin')
  backups(): Promise<Backups> {
    return readBackups(this.platform.db, this.platform.config);
  }

  @Route('POST /admin/backups', 'admin')
  async create(@Input() { caller }: UserInput<'POST /admin/backups'>): Promise<Done> {
    const { db, config } = this.platform;
    await db.transaction((tx) => askForBackup(tx, config, caller));
    return { message: t('A backup will start in a moment') };
  }
}
