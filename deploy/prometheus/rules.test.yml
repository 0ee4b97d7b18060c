rule_files: [rules.yml]
evaluation_interval: 1m

tests:
  - name: A healthy service raises nothing
    interval: 1m
    input_series:
      - { series: 'up{job="haazir-api"}', values: 1+0x60 }
      - { series: haazir_database_up, values: 1+0x60 }
      - { series: haazir_redis_up, values: 1+0x60 }
      - { series: haazir_workers, values: 2+0x60 }
      - { series: haazir_last_backup_timestamp_seconds, values: 0+60x60 }
      - { series: 'haazir_outbox_oldest_age_seconds{queue="urgent"}', values: 1+0x60 }
      - { series: 'haazir_queue_jobs{queue="urgent",state="parked"}', values: 0+0x60 }
      - { series: 'haazir_deliveries_total{channel="mail",outcome="retried"}', values: 0+5x60 }
      - { series: 'haazir_deliveries_total{channel="mail",outcome="sent"}', values: 0+9x60 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 59m, exp_samples: [] }

  - name: With everything wrong, every rule fires
    interval: 1m
    input_series:
      - { series: 'up{job="haazir-api"}', values: 0+0x1700 }
      - { series: haazir_database_up, values: 0+0x1700 }
      - { series: haazir_redis_up, values: 0+0x1700 }
      - { series: haazir_workers, values: 0+0x1700 }
      - { series: haazir_last_backup_timestamp_seconds, values: 0+0x1700 }
      - { series: 'haazir_outbox_oldest_age_seconds{queue="urgent"}', values: 31+0x1700 }
      - { series: 'haazir_queue_jobs{queue="urgent",state="parked"}', values: 1+0x1700 }
      - { series: 'haazir_deliveries_total{channel="mail",outcome="retried"}', values: 0+5x1700 }
      - { series: 'haazir_mark_to_alert_seconds_bucket{le="300"}', values: 0+0x1700 }
      - { series: 'haazir_mark_to_alert_seconds_bucket{le="900"}', values: 0+1x1700 }
      - { series: 'haazir_mark_to_alert_seconds_bucket{le="+Inf"}', values: 0+1x1700 }
      - { series: 'haazir_http_request_duration_seconds_count{status="503"}', values: 0+1x1700 }
      - { series: 'haazir_http_request_duration_seconds_bucket{le="10"}', values: 0+1x1700 }
      - { series: 'haazir_http_request_duration_seconds_bucket{le="+Inf"}', values: 0+1x1700 }
    promql_expr_test:
      - expr: count(ALERTS{alertstate="firing"})
        eval_time: 27h
        exp_samples: [{ labels: '{}', value: 11 }]
