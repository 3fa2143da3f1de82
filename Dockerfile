FROM node:24-slim AS build
WORKDIR /app
ENV CI=true
COPY . .
# Builds dist/, then installs again without the tools that only building needs.
RUN npm run setup \
  && rm -rf node_modules packages/*/node_modules services/*/node_modules \
  && npx -y "$(node -p 'require("./package.json").packageManager')" install --frozen-lockfile --prod --ignore-scripts

FROM node:24-slim
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/package.json /app/
COPY --from=build /app/CHANGELOG.md /app/
COPY --from=build /app/bin /app/bin
COPY --from=build /app/dist /app/dist
COPY --from=build /app/languages /app/languages
COPY --from=build /app/seeds /app/seeds
COPY --from=build /app/site /app/site
COPY --from=build /app/templates /app/templates
RUN chmod 755 /app/bin/offprint.js \
  && ln -s /app/bin/offprint.js /usr/local/bin/offprint \
  && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production HOST=0.0.0.0 OFFPRINT_DATA_DIR=/data OFFPRINT_HEARTBEAT_FILE=/tmp/heartbeat
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
# Every service touches this file every 15 seconds while it can reach the database and the queues.
HEALTHCHECK --interval=30s --start-period=60s CMD find "$OFFPRINT_HEARTBEAT_FILE" -mmin -1 | grep -q .
ENTRYPOINT ["offprint"]
CMD ["start"]
