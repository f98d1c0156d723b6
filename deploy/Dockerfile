# Build from the repository's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml README.md ./
COPY bot bot
COPY cogs cogs
COPY data data
RUN python -m venv /opt/cubilete && /opt/cubilete/bin/pip install --no-cache-dir .

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data cubilete \
    && install -d -o cubilete -g cubilete -m 0700 /data
COPY --from=build /opt/cubilete /opt/cubilete
COPY deploy/supervise.sh /opt/supervise.sh
ENV PATH=/opt/cubilete/bin:$PATH CUBILETE_DATABASE=/data/cubilete.db PYTHONUNBUFFERED=1
USER cubilete
WORKDIR /data
VOLUME /data
HEALTHCHECK CMD ["test", "!", "-e", "/tmp/cubilete-down"]
CMD ["sh", "/opt/supervise.sh"]
