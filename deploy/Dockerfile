# The two images of compose.yaml. To build the server's alone, from the top of the project:
#   docker build --file deploy/Dockerfile --tag cajun-cards .

FROM python:3.13-slim AS pocket
COPY --from=node:22-slim /usr/local/ /usr/local/
COPY pyproject.toml constraints.txt README.md LICENSE /project/
COPY src /project/src
RUN pip install --no-cache-dir --only-binary=:all: --constraint /project/constraints.txt \
    "/project/[pocket]" \
    && cajun pocket /srv/pocket

FROM caddy:2.11 AS proxy
COPY --from=pocket /srv/pocket /srv/pocket
COPY deploy/Caddyfile /etc/caddy/Caddyfile
RUN mkdir /certificates && chown 10001:10001 /certificates
USER 10001:10001
ENV XDG_DATA_HOME=/certificates XDG_CONFIG_HOME=/certificates
CMD ["caddy", "run", "--config", "/etc/caddy/Caddyfile"]

FROM python:3.13-slim AS cards
COPY pyproject.toml constraints.txt README.md LICENSE /project/
COPY src /project/src
RUN pip install --no-cache-dir --only-binary=:all: --constraint /project/constraints.txt \
    "/project/[postgres]" \
    && mkdir /data /compiled && chown 10001:10001 /data /compiled
USER 10001:10001
ENV HOME=/data CAJUN_DATABASE=/data/tables.db CAJUN_HOST=0.0.0.0 CAJUN_PORT=8052 \
    NUMBA_CACHE_DIR=/compiled
# For the processor that builds the image. On another kind, each new container compiles it again.
RUN python -c "import cajun_cards; cajun_cards.bot('expert').warm_up()"
VOLUME /data
EXPOSE 8052
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s CMD ["python", "-c", \
    "import os, sys, http.client as h; c = h.HTTPConnection('127.0.0.1', int(os.environ['CAJUN_PORT'])); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
CMD ["cajun", "serve"]
