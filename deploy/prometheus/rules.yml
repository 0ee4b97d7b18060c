# Examples. `page` means that a missing child may go unreported, and `ticket` can wait for the day.
groups:
  - name: haazir
    rules:
      - alert: ApiDown
        expr: absent(up{job="haazir-api"} == 1)
        for: 1m
        labels: { severity: page }
        annotations:
          summary: No API process answers, so no marks can be saved

      - alert: DatabaseDown
        expr: max(haazir_database_up) == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: PostgreSQL does not answer, so no marks can be saved

      - alert: RedisDown
        expr: max(haazir_redis_up) == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: Redis does not answer, so marks are saved but alerts wait

      - alert: NoWorker
        expr: max(haazir_workers) == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: No worker is running, so no alerts go out

      - alert: ComparisonsDelayed
        expr: max(haazir_outbox_oldest_age_seconds{queue="urgent"}) > 30
        for: 1m
        labels: { severity: page }
        annotations:
          summary: Marks or ladder steps have waited for over 30 seconds

      - alert: AlertsSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(haazir_mark_to_alert_seconds_bucket[10m]))) > 300
        for: 5m
        labels: { severity: page }
        annotations:
          summary: One missing child in twenty waits over five minutes for the first alert

      - alert: ChannelFailing
        expr: >-
          sum by (channel) (increase(haazir_deliveries_total{outcome!="sent"}[10m])) > 20
          unless sum by (channel) (increase(haazir_deliveries_total{outcome="sent"}[10m])) > 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: 'Nothing has got through by {{ $labels.channel }} for ten minutes of trying'

      - alert: RequestsFailing
        expr: >-
          sum(rate(haazir_http_request_duration_seconds_count{status=~"5.."}[5m]))
          / sum(rate(haazir_http_request_duration_seconds_count[5m])) > 0.02
        for: 5m
        labels: { severity: page }
        annotations:
          summary: Over 2% of requests fail

      - alert: RequestsSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(haazir_http_request_duration_seconds_bucket[5m]))) > 1
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: One request in twenty takes over a second

      - alert: JobParked
        expr: max by (queue) (haazir_queue_jobs{state="parked"}) > 0
        for: 1m
        labels: { severity: ticket }
        annotations:
          summary: 'A job of the {{ $labels.queue }} queue is parked: see the System tab'

      - alert: BackupOverdue
        expr: time() - max(haazir_last_backup_timestamp_seconds) > 26 * 3600
        for: 30m
        labels: { severity: ticket }
        annotations:
          summary: There is no good backup from the last 26 hours
