import { defineEntity, p } from '@mikro-orm/postgresql';
import type { Mailing } from '#domain/messages/mailings';

/** An address that asked, by the link in a mail, for no more of that kind. */
export const Unsubscription = defineEntity({
  name: 'Unsubscription',
  properties: {
    addressHash: p.text().primary(),
    mailing: p.text().$type<Mailing>().primary(),
    createdAt: p.datetime(),
  },
});

/** A subscription that its push service has reported gone. */
export const GonePush = defineEntity({
  name: 'GonePush',
  properties: {
    endpointHash: p.text().primary(),
    goneAt: p.datetime(),
  },
});
