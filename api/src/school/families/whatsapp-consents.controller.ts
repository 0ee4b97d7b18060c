import { Controller } from '@nestjs/common';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { listConsents, recordConsents } from './whatsapp-consents.js';

@Controller()
export class WhatsAppConsentsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /whatsapp-consents', 'head or office')
  list(
    @Input() { caller, query }: StaffInput<'GET /whatsapp-consents'>,
  ): Promise<Reply<'GET /whatsapp-consents'>> {
    return listConsents(this.platform.db, caller, query);
  }

  @Route('POST /whatsapp-consents', 'head or office')
  record(
    @Input() { caller, body }: StaffInput<'POST /whatsapp-consents'>,
  ): Promise<Reply<'POST /whatsapp-consents'>> {
    return this.platform.db.transaction((tx) => recordConsents(tx, caller, body));
  }
}
