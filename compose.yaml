# Put POSTGRES_PASSWORD and SOBREMESA_PUBLIC_URL in a file named .env, then: docker compose up -d
services:
  sobremesa:
    build: .
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy
    environment:
      SOBREMESA_DATABASE: postgresql://sobremesa@database/sobremesa
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
      SOBREMESA_PUBLIC_URL: ${SOBREMESA_PUBLIC_URL:?give the address that players open}
      # The port is published only to this machine, whose proxy arrives from the network's gateway.
      SOBREMESA_TRUSTED_PROXY: 172.30.87.1
    ports:
      - 127.0.0.1:8000:8000

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: sobremesa
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username sobremesa
      interval: 3s
      retries: 20

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.87.0/24
          gateway: 172.30.87.1

volumes:
  games:
