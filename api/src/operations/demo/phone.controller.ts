import { Controller } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Done } from '#contracts/fields';
import type { CallAction } from '#contracts/operations/demo';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { InboxMail } from '#platform/entities/messages';
import { Platform } from '#platform/platform';
import {
  answerCall,
  type Call,
  endCall,
  isCall,
  pressKey,
} from '#core/operations/demo/providers/calls';
import { reportRead, writeToHaazir } from '#core/operations/demo/providers/messages';
import { notFound, Problem } from '../../http/problem.js';
import { Input, Route } from '../../http/route.js';
import { requireSameOrigin } from '../../http/same-origin.js';
import { findHolder, listHolders } from './holders.queries.js';
import { listMail } from './inbox.js';
import { listMessages } from './phone.queries.js';

const AFRESH = { disableIdentityMap: true };

@Controller()
export class PhoneController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /demo/mail', 'anyone in demo mode')
  mail(@Input() { query, request }: Input<'GET /demo/mail'>): Promise<Reply<'GET /demo/mail'>> {
    return listMail(this.phoneFor(request).db, query);
  }

  @Route('GET /demo/messages', 'anyone in demo mode')
  messages(
    @Input() { query, request }: Input<'GET /demo/messages'>,
  ): Promise<Reply<'GET /demo/messages'>> {
    return listMessages(this.phoneFor(request).db, query);
  }

  @Route('GET /demo/phones', 'anyone in demo mode')
  holders(
    @Input() { query, request }: Input<'GET /demo/phones'>,
  ): Promise<Reply<'GET /demo/phones'>> {
    return listHolders(this.phoneFor(request).db, query);
  }

  @Route('GET /demo/phone', 'anyone in demo mode')
  holder(@Input() { query, request }: Input<'GET /demo/phone'>): Promise<Reply<'GET /demo/phone'>> {
    return findHolder(this.phoneFor(request).db, query.to);
  }

  @Route('POST /demo/read', 'anyone in demo mode')
  async read(@Input() { body, request }: Input<'POST /demo/read'>): Promise<Done> {
    const platform = this.phoneFor(request);
    const unread = await platform.db.em.find(
      InboxMail,
      { id: body.ids, state: ['sent', 'delivered'] },
      AFRESH,
    );
    await reportRead(platform, unread);
    return { message: t('Done') };
  }

  @Route('POST /demo/messages/:id/button', 'anyone in demo mode')
  async button(
    @Input() { id, body, request }: Input<'POST /demo/messages/:id/button'>,
  ): Promise<Done> {
    const platform = this.phoneFor(request);
    const message = await platform.db.em.findOne(InboxMail, id, AFRESH);
    const button = message?.buttons[body.index];
    if (!button) throw new Problem('not-found', t('The phone has no message with that button'));
    await writeToHaazir(platform, message.recipient, button.label, { message, ...button });
    return { message: t('Done') };
  }

  @Route('POST /demo/whatsapp', 'anyone in demo mode')
  async write(@Input() { body, request }: Input<'POST /demo/whatsapp'>): Promise<Done> {
    await writeToHaazir(this.phoneFor(request), body.from, body.text);
    return { message: t('Done') };
  }

  @Route('POST /demo/calls/:id', 'anyone in demo mode')
  async call(@Input() { id, body, request }: Input<'POST /demo/calls/:id'>): Promise<Done> {
    const platform = this.phoneFor(request);
    const call = await platform.db.em.findOne(InboxMail, id, AFRESH);
    if (!call || !isCall(call)) throw notFound('Record');
    if (await act(platform, call, body)) return { message: t('Done') };
    const isRinging = call.state === 'ringing';
    throw new Problem(
      'changed-meanwhile',
      isRinging ? t('Answer the call first') : t('The call has moved on or ended'),
    );
  }

  /** A demo whose mail goes elsewhere has no phone, and its providers may be real. */
  private phoneFor(request: FastifyRequest): Platform {
    const { config } = this.platform;
    if (!config.privateInbox) throw notFound('Inbox');
    if (request.method === 'POST') requireSameOrigin(request, config);
    return this.platform;
  }
}

function act(platform: Platform, call: Call, asked: CallAction): Promise<boolean> {
  switch (asked.action) {
    case 'answer':
      return answerCall(platform, call);
    case 'press':
      return pressKey(platform, call, asked.key);
    case 'decline':
      return endCall(platform, call, 'busy');
    case 'hang-up':
      return endCall(platform, call, 'completed');
  }
}
