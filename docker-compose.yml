# The whole game on http://localhost, or on https://$DOMAIN. Settings go in .env: see docs/hosting.md.

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-game-settings: &game-settings
  REDIS_URL: redis://redis:6379
  TRUSTED_PROXIES: "1"
  DATA_DIR: /data
  # Passed on from .env or the shell, if set there.
  OUTER_PROXIES:
  METRICS_PORT:
  LOG_LEVEL:
  DRAIN_SECONDS:
  LAB:
  RECORDINGS:
  MAX_RECORDINGS_MB:
  MAX_RECORDING_DAYS:
  CAPACITY:
  MAX_BUSY_PERCENT:
  MAX_LABS:
  MAX_SPECTATORS:
  MAX_ROOMS_PER_ADDRESS:
  MAX_CONNECTIONS_PER_ADDRESS:
  MAX_JOINS_PER_MINUTE:
  MAX_REQUESTS_PER_MINUTE:

x-game: &game
  <<: *service
  build:
    context: .
    dockerfile: server/Dockerfile
  read_only: true
  volumes:
    - recordings:/data
  cap_drop: [ALL]
  # Compose stops a service before those that it depends on, so both stay up while the last matches finish.
  depends_on: [redis, caddy]
  # The longest DRAIN_SECONDS, and time to close.
  stop_grace_period: 615s

services:
  game-1:
    <<: *game
    environment:
      <<: *game-settings
      PROCESS_NAME: game-1

  game-2:
    <<: *game
    environment:
      <<: *game-settings
      PROCESS_NAME: game-2

  redis:
    <<: *service
    image: redis:7-alpine
    # Nothing is worth saving: the game processes put back whatever a restart loses.
    command: [redis-server, --save, "", --appendonly, "no"]

  caddy:
    <<: *service
    image: caddy:2-alpine
    environment:
      SITE_ADDRESS: ${DOMAIN:-http://}
    ports:
      - ${HTTP_PORT:-80}:80
      - ${HTTPS_PORT:-443}:443
      - ${HTTPS_PORT:-443}:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    # Otherwise Docker passes IPv6 visitors on from its own address, and they all share one set of limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd6e:3f1a:9c47::/64

volumes:
  certificates:
  recordings:
