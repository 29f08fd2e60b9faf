# `docker compose up` runs Parlor at http://127.0.0.1:3000. HOST and PORT say where it is published.
name: parlor

x-image: &image
  build: { context: ., args: { PARLOR_OUTSIDE: '${PARLOR_OUTSIDE:-}' } }
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-settings: &settings
  DATABASE_URL: postgres://parlor@postgres/parlor
  REDIS_URL: redis://redis:6379
  # Each of these is passed on when it is set, in the shell or in a .env file.
  PARLOR_ADMIN_TOKEN:
  PARLOR_ENGINE_SECONDS:
  PARLOR_GAMES:
  PARLOR_GAMES_PER_HOUR:
  PARLOR_IDLE_SECONDS:
  PARLOR_LOG_LEVEL:
  PARLOR_NICENESS:
  PARLOR_JUDGE_DEALS:
  PARLOR_OPEN_SECONDS:
  PARLOR_PUBLIC_URL:
  PARLOR_REQUIRE_KEY:
  PARLOR_SECRET:
  PARLOR_TIME_ZONE:
  PARLOR_TRUST_PROXY:

x-parlor: &parlor
  <<: *image
  init: true
  restart: unless-stopped
  entrypoint: [sh, -ec, 'PGPASSWORD=$$(cat /secrets/postgres); export PGPASSWORD; exec "$$@"', sh]
  command: [parlor, serve]
  volumes: ['secrets:/secrets:ro']
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  server:
    <<: *parlor
    environment: { <<: *settings, PARLOR_ROLE: api }
    ports: ['${HOST:-127.0.0.1}:${PORT:-3000}:3000']

  worker:
    <<: *parlor
    environment: { <<: *settings, PARLOR_ROLE: worker }

  # Makes the database's password on the first run, and exits.
  password:
    <<: *image
    network_mode: none
    healthcheck: { disable: true }
    volumes: ['secrets:/secrets']
    command:
      - sh
      - -ec
      - |
        test -s /secrets/postgres && exit
        node -p 'crypto.randomBytes(32).toString("hex")' > /secrets/draft
        mv /secrets/draft /secrets/postgres

  postgres:
    image: postgres:17-bookworm
    user: postgres
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: parlor
      POSTGRES_PASSWORD_FILE: /secrets/postgres
    volumes: ['postgres:/var/lib/postgresql/data', 'secrets:/secrets:ro']
    depends_on:
      password: { condition: service_completed_successfully }
    healthcheck:
      # Over TCP, since the server that sets up a new database listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlor]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7-bookworm
    user: redis
    restart: unless-stopped
    volumes: ['redis:/data']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  postgres:
  redis:
  secrets:
