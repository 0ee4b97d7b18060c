# Haazir for real schools, over HTTPS. docs/production.md has the steps.
name: haazir-production

x-container: &container
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  logging:
    driver: local
    options: { max-size: 50m, max-file: '5' }

x-checks: &checks
  interval: 5s
  timeout: 5s
  retries: 5
  start_period: 60s

x-environment: &environment
  DEMO_MODE: 'false'
  PUBLIC_URL: https://${DOMAIN:?Copy .env.example to .env, and fill it in}
  MAIL_FROM: ${MAIL_FROM:?Copy .env.example to .env, and fill it in}
  DATABASE_URL_FILE: /run/secrets/database_url
  REDIS_URL_FILE: /run/secrets/redis_url
  SMTP_URL_FILE: /run/secrets/smtp_url
  TWILIO_AUTH_TOKEN_FILE: /run/secrets/twilio_auth_token
  JWT_SECRET_FILE: /run/secrets/jwt_secret
  MSG91_AUTH_KEY_FILE: /run/secrets/msg91_auth_key
  MSG91_WEBHOOK_SECRET_FILE: /run/secrets/msg91_webhook_secret
  WHATSAPP_TOKEN_FILE: /run/secrets/whatsapp_token
  WHATSAPP_APP_SECRET_FILE: /run/secrets/whatsapp_app_secret
  WHATSAPP_VERIFY_TOKEN_FILE: /run/secrets/whatsapp_verify_token
  # Private addresses. The API publishes no port, and Caddy replaces a client's X-Forwarded-For.
  TRUST_PROXY: uniquelocal
  BACKUP_DIR: /backups
  # Open to this project's containers, and not published.
  METRICS_HOST: 0.0.0.0
  METRICS_PORT: '9464'
  WORKER_METRICS_PORT: '9465'
  WORKER_HEALTH_PORT: '3001'

x-haazir: &haazir
  <<: *container
  build: ..
  init: true
  read_only: true
  tmpfs: [/tmp]
  stop_grace_period: 30s
  env_file: .env
  environment: *environment
  secrets:
    [
      database_url,
      redis_url,
      smtp_url,
      jwt_secret,
      twilio_auth_token,
      msg91_auth_key,
      msg91_webhook_secret,
      whatsapp_token,
      whatsapp_app_secret,
      whatsapp_verify_token,
    ]
  volumes:
    - backups:/backups
  networks: [default, data]
  depends_on:
    migrate: { condition: service_completed_successfully }

services:
  caddy:
    <<: *container
    build: caddy
    cap_add: [NET_BIND_SERVICE]
    environment:
      DOMAIN: ${DOMAIN}
    ports: ['80:80', '443:443', '443:443/udp']
    volumes:
      - caddy:/data
    depends_on:
      api: { condition: service_healthy }

  api:
    <<: *haazir
    command: [haazir, api]
    healthcheck:
      <<: *checks
      test:
        - CMD
        - node
        - --eval
        - "fetch('http://127.0.0.1:3000/api/health/ready').then((r) => process.exit(r.ok ? 0 : 1))"

  worker:
    <<: *haazir
    command: [haazir, worker]
    healthcheck:
      <<: *checks
      test:
        - CMD
        - node
        - --eval
        - "fetch('http://127.0.0.1:3001/health').then((r) => process.exit(r.ok ? 0 : 1))"

  migrate:
    <<: *haazir
    command: [haazir, migrate]
    restart: 'no'
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  postgres:
    <<: *container
    # The Dockerfile's POSTGRES_VERSION must not be lower.
    image: postgres:18
    user: postgres
    # A refused statement would otherwise be logged with its names and addresses.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    shm_size: 256m
    stop_grace_period: 60s
    environment:
      POSTGRES_USER: haazir
      POSTGRES_DB: haazir
      POSTGRES_PASSWORD_FILE: /run/secrets/postgres_password
    secrets: [postgres_password]
    volumes:
      - postgres:/var/lib/postgresql
    networks: [data]
    healthcheck:
      <<: *checks
      # Over TCP, because the image's first-run server answers on the Unix socket, then restarts.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=haazir]

  redis:
    <<: *container
    image: redis:8
    user: redis
    # An evicted key would be a lost job.
    command:
      [redis-server, /run/secrets/redis_conf, --appendonly, 'yes', --maxmemory-policy, noeviction]
    secrets: [redis_conf]
    volumes:
      - redis:/data
    networks: [data]
    healthcheck:
      <<: *checks
      test:
        - CMD-SHELL
        - REDISCLI_AUTH=$$(cut -d' ' -f2 /run/secrets/redis_conf) redis-cli ping | grep -q PONG

  prometheus:
    <<: *container
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    ports: ['127.0.0.1:9090:9090']
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - prometheus:/prometheus

networks:
  data: { internal: true }

volumes:
  backups:
  caddy:
  postgres:
  prometheus:
  redis:

secrets:
  database_url: { file: secrets/database_url }
  jwt_secret: { file: secrets/jwt_secret }
  msg91_auth_key: { file: secrets/msg91_auth_key }
  msg91_webhook_secret: { file: secrets/msg91_webhook_secret }
  whatsapp_token: { file: secrets/whatsapp_token }
  whatsapp_app_secret: { file: secrets/whatsapp_app_secret }
  whatsapp_verify_token: { file: secrets/whatsapp_verify_token }
  postgres_password: { file: secrets/postgres_password }
  redis_conf: { file: secrets/redis_conf }
  redis_url: { file: secrets/redis_url }
  smtp_url: { file: secrets/smtp_url }
  twilio_auth_token: { file: secrets/twilio_auth_token }
