FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 PARTYGAME_DATA_DIR=/data
WORKDIR /app
COPY pyproject.toml constraints.txt README.md LICENSE manage.py ./
COPY partygame partygame
COPY exchange exchange
COPY frontend frontend
RUN pip install --no-cache-dir --constraint constraints.txt . \
    && useradd --uid 10001 party \
    && install --directory --owner party --mode 700 /data

USER party
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["partygame", "serve", "--no-browser"]
