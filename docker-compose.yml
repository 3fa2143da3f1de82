# docker compose up -d                   the four services, PostgreSQL and Redis
# docker compose --profile https up -d   and Caddy, with a certificate for PUBLIC_URL
# docker compose --profile mailpit up -d and Mailpit, a relay that keeps all mail for reading
# Settings come from .env. See .env.example and docs/deploying.md.
name: offprint

x-environment: &environment
  DATABASE_URL: postgres://offprint:${POSTGRES_PASSWORD:-offprint}@postgres/offprint
  REDIS_URL: redis://redis:6379
  HOST: 0.0.0.0
  PORT: "3000"
  PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:${PORT:-3000}}
  OFFPRINT_DATA_DIR: /data
  OFFPRINT_HEARTBEAT_FILE: /tmp/heartbeat
  OFFPRINT_LOG_FORMAT: ${OFFPRINT_LOG_FORMAT:-json}
  # The port is published on loopback only, so whatever reaches it from these ranges is a proxy.
  OFFPRINT_TRUSTED_PROXIES: ${OFFPRINT_TRUSTED_PROXIES:-172.16.0.0/12,192.168.0.0/16}

x-lasting: &lasting
  restart: unless-stopped
  logging:
    driver: local

x-service: &service
  <<: *lasting
  build: .
  init: true
  # A service takes up to 25 seconds to finish the mail in hand.
  stop_grace_period: 30s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file:
    - path: .env
      required: false
  environment: *environment
  # Your topics and templates, and the embedding model.
  volumes: ["data:/data"]
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  # The file is touched every 15 seconds while the service can reach the database and Redis.
  healthcheck:
    test: ["CMD-SHELL", 'find "$$OFFPRINT_HEARTBEAT_FILE" -mmin -1 | grep -q .']
    interval: 30s
    start_period: 60s

services:
  web:
    <<: *service
    command: [run, web]
    ports: ["127.0.0.1:${PORT:-3000}:3000"]
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - "fetch('http://127.0.0.1:' + process.env.PORT + '/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"
      interval: 30s
      timeout: 10s
      start_period: 60s

  ingest:
    <<: *service
    command: [run, ingest]

  curator:
    <<: *service
    command: [run, curator]

  mailer:
    <<: *service
    command: [run, mailer]

  postgres:
    <<: *lasting
    image: postgres:17
    environment:
      POSTGRES_USER: offprint
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-offprint}
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256mb
    healthcheck:
      # Over TCP, as the server that only sets a new volume up listens on its socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, offprint]
      interval: 5s
      start_period: 60s

  redis:
    <<: *lasting
    image: redis:7
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction]
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 30s

  mailpit:
    <<: *lasting
    profiles: [mailpit]
    image: axllent/mailpit
    ports: ["127.0.0.1:8025:8025"]

  caddy:
    <<: *lasting
    profiles: [https]
    image: caddy:2
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-https://localhost}
      UPSTREAM: web:3000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    depends_on: [web]

volumes:
  data:
  postgres:
  redis:
  caddy:
