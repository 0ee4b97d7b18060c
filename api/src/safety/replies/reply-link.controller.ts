import { Controller } from '@nestjs/common';
import type { ReplyPage } from '#contracts/safety/replies';
import { Platform } from '#platform/platform';
import { Input, Route } from '../../http/route.js';
import { agreeByLink, answerByLink, viewByLink } from './reply-link.js';

/** The token is the only credential here, and it opens one issue. */
@Controller()
export class ReplyLinkController {
  constructor(private readonly platform: Platform) {}

  @Route('POST /reply-links/view', 'anyone')
  view(@Input() { body }: Input<'POST /reply-links/view'>): Promise<ReplyPage> {
    return viewByLink(this.platform.db, body.token);
  }

  @Route('POST /reply-links/whatsapp', 'anyone')
  agree(@Input() { body }: Input<'POST /reply-links/whatsapp'>): Promise<ReplyPage> {
    return this.platform.db.transaction((tx) => agreeByLink(tx, body.token));
  }

  @Route('POST /reply-links/answer', 'anyone')
  answer(@Input() { body }: Input<'POST /reply-links/answer'>): Promise<ReplyPage> {
    return this.platform.db.transaction((tx) => answerByLink(tx, body.token, body.answer));
  }
}
