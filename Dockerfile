FROM python:3.11-bookworm AS build
COPY . /source
WORKDIR /source
RUN python -m venv /opt/sobremesa \
    && SOBREMESA_COMPILE=1 /opt/sobremesa/bin/pip install --no-cache-dir \
        --constraint requirements/pins.txt ".[postgres]"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/sobremesa /opt/sobremesa
RUN useradd --system sobremesa && install -d -o sobremesa -m 700 /data
USER sobremesa
ENV PATH=/opt/sobremesa/bin:$PATH SOBREMESA_DATABASE=/data/tables.sqlite3 SOBREMESA_NO_BROWSER=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as it; it.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["sobremesa"]
