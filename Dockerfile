FROM node:22-bookworm-slim AS pack
WORKDIR /source
# The dependencies get a layer of their own, so that a change to the source does not install them again.
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm pack --loglevel=warn && mv parlor-*.tgz /parlor.tgz
# The package, with the locked versions of what it needs to run. `--omit=dev` would keep Prisma's command, as a peer.
RUN npm pkg delete devDependencies \
  && npm prune --legacy-peer-deps --ignore-scripts --no-audit --no-fund \
  && tar -xzf /parlor.tgz -C / && mv node_modules /package/

FROM node:22-bookworm-slim
WORKDIR /app
# For outside games: "python" for .py files alone, or the libraries too, such as "openspiel,textarena".
ARG PARLOR_OUTSIDE=""
COPY libs/python /tmp/parlor-python
RUN if [ -n "$PARLOR_OUTSIDE" ]; then \
    apt-get update && apt-get install -y --no-install-recommends python3-venv && rm -rf /var/lib/apt/lists/* \
    && python3 -m venv /opt/python \
    && if [ "$PARLOR_OUTSIDE" != python ]; then \
      /opt/python/bin/pip install --no-cache-dir "/tmp/parlor-python[$PARLOR_OUTSIDE]"; fi; \
  fi
COPY --from=pack /package node_modules/parlor
RUN mkdir node_modules/.bin && ln -s ../parlor/dist/apps/cli/src/main.js node_modules/.bin/parlor \
  && chmod +x node_modules/.bin/parlor
# A new volume takes its owner from the folder that it is mounted on.
RUN mkdir /data /secrets && chown node:node /data /secrets
ENV NODE_ENV=production PATH=/app/node_modules/.bin:/opt/python/bin:$PATH HOST=0.0.0.0 PORT=3000 PARLOR_DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["parlor", "serve"]
