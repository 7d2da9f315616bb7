services:
  clowder:
    build: .
    restart: unless-stopped
    init: true
    # Compose fills these in from .env. The image sets DATABASE_PATH and METRICS_PORT.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put the bot token in .env}
      DISCORD_GUILD_ID: ${DISCORD_GUILD_ID:-}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      ACTIONS_PER_SECOND: ${ACTIONS_PER_SECOND:-}
      DOUBLE_TAP_MS: ${DOUBLE_TAP_MS:-}
      BACKUP_DAYS: ${BACKUP_DAYS:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    volumes:
      - data:/data
    healthcheck:
      test: ["CMD", "clowder", "health"]
      interval: 30s
      timeout: 10s
      start_period: 60s
    stop_grace_period: 15s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
