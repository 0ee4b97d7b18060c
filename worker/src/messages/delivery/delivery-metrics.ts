import { Counter, Histogram, type Registry } from '@prometheus-io/client';
import { CHANNELS } from '#domain/messages/channels';

export interface DeliveryMetrics {
  markToAlertSeconds: Histogram;
  deliveries: Counter<'channel' | 'outcome'>;
}

export function deliveryMetrics(registry: Registry): DeliveryMetrics {
  const markToAlertSeconds = new Histogram({
    name: 'haazir_mark_to_alert_seconds',
    help: "From the mark that made a child missing until a provider took the family's first alert",
    buckets: [0.25, 0.5, 1, 2, 5, 10, 30, 60, 300, 900],
    registers: [registry],
  });
  const deliveries = new Counter({
    name: 'haazir_deliveries_total',
    help: 'Attempts to send a message. One that is `retried` failed, and will be made again',
    labelNames: ['channel', 'outcome'],
    registers: [registry],
  });
  // Prometheus sees no increase in a series whose first value is already 1.
  for (const channel of CHANNELS)
    for (const outcome of ['sent', 'retried', 'failed']) deliveries.inc({ channel, outcome }, 0);
  return { markToAlertSeconds, deliveries };
}
