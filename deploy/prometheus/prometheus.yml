global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - rules.yml

scrape_configs:
  # Compose gives a service's name one address for each of its containers.
  - job_name: haazir-api
    dns_sd_configs:
      - { names: [api], type: A, port: 9464 }
  - job_name: haazir-worker
    dns_sd_configs:
      - { names: [worker], type: A, port: 9465 }
