# Caddy's own image runs as root.
FROM caddy:2
COPY Caddyfile /etc/caddy/Caddyfile
RUN chown -R nobody:nobody /etc/caddy /data /config
USER nobody
