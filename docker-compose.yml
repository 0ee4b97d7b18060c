# The demo: `docker compose up --build`, then http://localhost:3000.
# Its passwords are public, which is why it is published on loopback only. For real schools, see deploy/.
name: haazir

x-environment: &environment
  DEMO_MODE: 'true'
  DATABASE_URL: postgres://haazir:haazir-demo@postgres:5432/haazir
  REDIS_URL: redis://redis:6379
  SMTP_URL: smtp://mailpit:1025
  PUBLIC_URL: http://localhost:${PORT:-3000}
  INBOX_URL: http://localhost:${INBOX_PORT:-8025}
  RATE_LIMITS: ${RATE_LIMITS:-on}
  BACKUP_DIR: /backups

x-checks: &checks
  interval: 5s
  timeout: 5s
  retries: 5
  start_period: 30s

x-service: &service
  build: .
  init: true
  restart: unless-stopped
  volumes:
    - backups:/backups
  depends_on:
    migrate: { condition: service_completed_successfully }
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
    mailpit: { condition: service_healthy }

services:
  postgres:
    image: postgres:18
    # A refused statement would otherwise be logged with its names and addresses.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    restart: unless-stopped
    environment:
      POSTGRES_USER: haazir
      POSTGRES_PASSWORD: haazir-demo
      POSTGRES_DB: haazir
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      <<: *checks
      # Over TCP, because the image's first-run server answers on the Unix socket, then restarts.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=haazir]

  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --appendonly, 'yes', --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      <<: *checks
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]

  mailpit:
    image: axllent/mailpit:v1.27
    restart: unless-stopped
    environment:
      MP_DATABASE: /data/mailpit.db
    volumes:
      - mailpit:/data
    ports:
      - 127.0.0.1:${INBOX_PORT:-8025}:8025
    healthcheck:
      <<: *checks
      test: [CMD, /mailpit, readyz]

  migrate:
    build: .
    init: true
    command: [sh, -c, haazir migrate && haazir seed]
    environment: *environment
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  api:
    <<: *service
    command: [haazir, api]
    environment: *environment
    ports:
      - 127.0.0.1:${PORT:-3000}:3000
    healthcheck:
      <<: *checks
      test:
        - CMD
        - node
        - --eval
        - "fetch('http://127.0.0.1:3000/api/health/ready').then((r) => process.exit(r.ok ? 0 : 1))"

  worker:
    <<: *service
    command: [haazir, worker]
    environment:
      <<: *environment
      WORKER_HEALTH_PORT: '3001'
    healthcheck:
      <<: *checks
      test:
        - CMD
        - node
        - --eval
        - "fetch('http://127.0.0.1:3001/health').then((r) => process.exit(r.ok ? 0 : 1))"

volumes:
  postgres:
  redis:
  mailpit:
  backups:
