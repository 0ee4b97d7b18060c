FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --no-audit --no-fund

# One image for every process: the command chooses migrate, api, worker or another of `haazir`'s.
FROM node:24-bookworm-slim
# pg_dump refuses a server newer than itself, and Debian's own is 15. Keep this at the server's version.
ARG POSTGRES_VERSION=18
RUN export DEBIAN_FRONTEND=noninteractive \
  && apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates postgresql-common \
  && /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh -y \
  && apt-get install --yes --no-install-recommends postgresql-client-$POSTGRES_VERSION \
  && rm -rf /var/lib/apt/lists/*
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 POSTGRES_BIN=/usr/lib/postgresql/$POSTGRES_VERSION/bin
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
# A new volume takes its owner from the folder that it is mounted on.
RUN chmod +x dist/cli/main.js \
  && ln -s /app/dist/cli/main.js /usr/local/bin/haazir \
  && install -d -o node -g node -m 700 /backups
USER node
EXPOSE 3000
CMD ["haazir", "api"]
