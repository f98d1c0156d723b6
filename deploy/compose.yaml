# From the repository's root: docker compose -f deploy/compose.yaml up -d --build
name: cubilete

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment: # on the volume, whatever paths .env names for this machine
      CUBILETE_DATABASE: /data/cubilete.db
      CUBILETE_BACKUPS: /data/backups
    volumes:
      - data:/data
    # For reboots. After a crash, supervise.sh restarts the bot and backs off.
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local # it rotates

volumes:
  data:
