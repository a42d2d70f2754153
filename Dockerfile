# The App, from the committed bundle in dist/. It needs no browser and no git, because it runs no repository code.
FROM node:24-slim

ENV NODE_ENV=production RESTITCH_DATA_DIR=/data PORT=3000
WORKDIR /opt/restitch

COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force && install -d -o node -g node /data
COPY dist dist

USER node
# The embedded database. Unused when RESTITCH_DATABASE_URL is set.
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli.js"]
CMD ["serve"]
