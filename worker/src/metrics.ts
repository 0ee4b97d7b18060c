import { Counter, Histogram, Registry } from '@prometheus-io/client';
import { CHANNELS } from '#domain/messages/channels';

export class WorkerMetrics {
  readonly registry = new Registry();

  readonly jobSeconds = new Histogram({
    name: 'haazir_job_duration_seconds',
    help: 'How long a job, or a batch of them, ran',
    labelNames: ['name', 'outcome'],
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers: [this.registry],
  });

  readonly markToAlertSeconds = new Histogram({
    name: 'haazir_mark_to_alert_seconds',
    help: "From the mark that made a child missing until a provider took the family's first alert",
    buckets: [0.25, 0.5, 1, 2, 5, 10, 30, 60, 300, 900],
    registers: [this.registry],
  });

  readonly deliveries = new Counter({
    name: 'haazir_deliveries_total',
    help: 'Attempts to send a message. One that is `retried` failed, and will be made again',
    labelNames: ['channel', 'outcome'],
    registers: [this.registry],
  });

  constructor() {
    // Prometheus sees no increase in a series whose first value is already 1.
    for (const channel of CHANNELS) {
      for (const outcome of ['sent', 'retried', 'failed'])
        this.deliveries.inc({ channel, outcome }, 0);
    }
  }
}
