# Put POSTGRES_PASSWORD in a file named .env, then: docker compose up -d
services:
  app:
    build: .
    init: true
    # Requests get five seconds to finish, and then the background worker gets five.
    stop_grace_period: 15s
    restart: unless-stopped
    ports:
      - "${POINTWRIGHT_LISTEN:-127.0.0.1:8000}:8000"
    environment:
      DATABASE_URL: postgresql://pointwright@database/pointwright
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      POINTWRIGHT_HOSTS:
      POINTWRIGHT_HTTPS:
      POINTWRIGHT_PROXIES:
      POINTWRIGHT_URL:
      POINTWRIGHT_INVITED_ONLY:
      POINTWRIGHT_WORKERS:
      POINTWRIGHT_BACKUPS:
      POINTWRIGHT_BACKUPS_KEPT:
      POINTWRIGHT_TIME_ZONE:
      POINTWRIGHT_LANGUAGE:
      POINTWRIGHT_FONTS:
      POINTWRIGHT_SECRET_KEY:
      POINTWRIGHT_MAIL_HOST:
      POINTWRIGHT_MAIL_PORT:
      POINTWRIGHT_MAIL_SECURITY:
      POINTWRIGHT_MAIL_USER:
      POINTWRIGHT_MAIL_PASSWORD:
      POINTWRIGHT_MAIL_FROM:
      POINTWRIGHT_WEBHOOK_HOSTS:
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: pointwright
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "pointwright"]
      interval: 5s
      retries: 20

volumes:
  data:
  database:
