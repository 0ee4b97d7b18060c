import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import type { CardSheet } from '#contracts/safety/cards';
import { makeCards } from '#core/safety/cards/make-cards';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { findHolder, readScanning } from './cards.queries.js';
import { printCards } from './print-cards.js';

@Controller()
export class CardsController {
  constructor(private readonly platform: Platform) {}

  @Route('POST /cards', 'head or office')
  print(@Input() { caller, body }: StaffInput<'POST /cards'>): Promise<CardSheet> {
    return this.platform.db.transaction((tx) => printCards(tx, caller, body));
  }

  @Route('POST /students/:id/card', 'head or office')
  async replace(@Input() { caller, id }: StaffInput<'POST /students/:id/card'>): Promise<Done> {
    await this.platform.db.transaction(async (tx) => {
      const { student } = await findPupil(tx, caller, id);
      await makeCards(tx, caller.schoolId, [student.id], true);
    });
    return { message: t('The old card no longer works. Print the new one.') };
  }

  @Route('GET /cards/holder', 'gate staff')
  holder(
    @Input() { caller, query }: StaffInput<'GET /cards/holder'>,
  ): Promise<Reply<'GET /cards/holder'>> {
    return findHolder(this.platform.db, caller.schoolId, query.code);
  }

  @Route('GET /gate/scanning', 'gate staff')
  scanning(
    @Input() { caller }: StaffInput<'GET /gate/scanning'>,
  ): Promise<Reply<'GET /gate/scanning'>> {
    return readScanning(this.platform.db, caller.schoolId);
  }
}
