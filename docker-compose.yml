# See docs/hosting.md. It needs one thing first, in a file named .env: POSTGRES_PASSWORD=...
name: tablekeep

x-tablekeep: &tablekeep
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://tablekeep@postgres/tablekeep
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a long random password in .env}
    REDIS_URL: redis://redis
    TABLEKEEP_URL: ${TABLEKEEP_URL:-http://localhost:${TABLEKEEP_PORT:-8000}}
    TABLEKEEP_CALLS_PER_MINUTE: ${TABLEKEEP_CALLS_PER_MINUTE:-12000}
    TABLEKEEP_HOSTS:
    TABLEKEEP_ORIGINS:
    TABLEKEEP_WEBHOOK_HOSTS:
    TABLEKEEP_OPEN_SIGNUP:
    TABLEKEEP_PROXIES:
    TABLEKEEP_BACKUP_COPIES: ${TABLEKEEP_BACKUP_COPIES:+/copies}
  volumes:
    - data:/data # the secret key and the backups
    - ${TABLEKEEP_BACKUP_COPIES:-copies}:/copies # the host's folder for copies, if .env names one

x-background: &background
  <<: *tablekeep
  depends_on:
    web: # which runs the migrations
      condition: service_healthy
  healthcheck: # a task has lately made it from beat to a worker
    test: [CMD, tablekeep, pulse]
    interval: 60s
    timeout: 30s
    start_period: 30s

services:
  web:
    <<: *tablekeep
    command: [tablekeep, web]
    ports:
      - "${TABLEKEEP_LISTEN:-127.0.0.1}:${TABLEKEEP_PORT:-8000}:8000"
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      timeout: 15s
      start_period: 60s

  worker:
    <<: *background
    command: [tablekeep, worker]

  beat:
    <<: *background
    command: [tablekeep, beat] # which also makes the automatic backups
    stop_grace_period: 5m # for the one that it makes as it stops

  postgres:
    image: postgres:18
    shm_size: 256mb # parallel queries can outgrow Docker's 64 MB
    restart: unless-stopped
    environment:
      POSTGRES_USER: tablekeep
      POSTGRES_PASSWORD: *password
      # As in the embedded database, so that names sort and compare alike in both.
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --locale-provider=builtin --builtin-locale=C.UTF-8
    volumes:
      - postgres:/var/lib/postgresql # since 18, not its data/ subfolder
    healthcheck:
      # Over TCP, which the image's first-run set-up server does not answer on.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tablekeep]
      interval: 5s
      start_period: 30s

  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --save, ""] # it only wakes the workers, so it keeps nothing
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  copies:
  data:
  postgres:
