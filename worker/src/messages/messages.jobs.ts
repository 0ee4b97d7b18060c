import type { Registry } from '@prometheus-io/client';
import type { Channel, PaidChannel } from '#domain/messages/channels';
import { CAPACITY } from '#platform/outbox/capacity';
import type { Platform } from '#platform/platform';
import type { AreaJobs, Task } from '../relay/handler.js';
import { Mailer } from './channels/mail.js';
import { Pusher } from './channels/push.js';
import { Texter } from './channels/sms.js';
import { Dialler } from './channels/voice.js';
import { WhatsAppSender } from './channels/whatsapp.js';
import { type Courier, deliver } from './delivery/deliver.js';
import { deliveryMetrics } from './delivery/delivery-metrics.js';
import { cancelCall, placeCall } from './delivery/place-call.js';

type DeliveryJob =
  `alert-${Channel}` | `bulk-${PaidChannel | 'message'}` | 'account-mail' | 'cancel-call';

/** `hangUp` closes the connections to the mail server. A mail under way is tried again later. */
export function messagesJobs(
  platform: Platform,
  registry: Registry,
  record: Courier['record'],
): AreaJobs<DeliveryJob> & { hangUp: () => void } {
  const { config } = platform;
  const metrics = deliveryMetrics(registry);
  const [sms, push] = [new Texter(platform), new Pusher(platform)];
  const whatsapp = new WhatsAppSender(platform);
  // Alerts have connections of their own, so that a mailing cannot hold them up.
  const alertMailer = new Mailer(config, CAPACITY['alert-mail'].consumers);
  const otherMailer = new Mailer(
    config,
    CAPACITY['account-mail'].consumers + CAPACITY.bulk.consumers,
  );
  const deliverBy = (mail: Mailer) => async (tasks: Task<DeliveryJob>[]) => {
    const courier = { platform, metrics, record, senders: { mail, sms, push, whatsapp } };
    for (const { payload } of tasks) await deliver(courier, payload.deliveryId);
  };
  const caller = { platform, metrics, record, dialler: new Dialler(platform) };
  const eachCall = (act: typeof placeCall) => async (tasks: Task<DeliveryJob>[]) => {
    for (const { payload } of tasks) await act(caller, payload.deliveryId);
  };

  return {
    handlers: {
      'alert-mail': deliverBy(alertMailer),
      'alert-sms': deliverBy(alertMailer),
      'alert-push': deliverBy(alertMailer),
      'alert-whatsapp': deliverBy(alertMailer),
      'alert-voice': eachCall(placeCall),
      'bulk-voice': eachCall(placeCall),
      'cancel-call': eachCall(cancelCall),
      'bulk-whatsapp': deliverBy(otherMailer),
      'bulk-sms': deliverBy(otherMailer),
      'account-mail': deliverBy(otherMailer),
      'bulk-message': deliverBy(otherMailer),
    },
    schedules: [],
    hangUp: () => {
      alertMailer.close();
      otherMailer.close();
    },
  };
}
