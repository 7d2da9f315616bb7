ARG NODE=node:24-bookworm-slim

FROM ${NODE} AS build
# For better-sqlite3, where it has no prebuilt binary.
RUN apt-get update \
  && apt-get install -y --no-install-recommends python3 make g++ \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY package.json package-lock.json ./
COPY scripts scripts
RUN npm ci
COPY tsconfig.json ./
COPY commands commands
COPY src src
RUN npm run build && npm prune --omit=dev

FROM ${NODE}
ENV NODE_ENV=production DATABASE_PATH=/data/clowder.db METRICS_PORT=9464
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist/src dist/src
COPY --from=build /app/dist/page dist/page
COPY package.json LICENSE ./
COPY locales locales
COPY migrations migrations
COPY packs packs
RUN ln -s /app/dist/src/main.js /usr/local/bin/clowder && install -d -o node -g node -m 700 /data
USER node
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["clowder", "health"]
ENTRYPOINT ["clowder"]
