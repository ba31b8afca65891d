FROM python:3.12-slim AS build
RUN python -m venv /opt/pointwright
WORKDIR /source
COPY requirements.txt .
RUN /opt/pointwright/bin/pip install --no-cache-dir --no-deps -r requirements.txt
COPY . .
RUN /opt/pointwright/bin/pip install --no-cache-dir --no-deps .

FROM python:3.12-slim
# For names in letters that the bundled fonts lack.
RUN apt-get update && apt-get install -y --no-install-recommends fonts-dejavu-core fonts-noto-cjk && rm -r /var/lib/apt/lists
RUN useradd --uid 1000 --create-home pointwright && install -d -o pointwright -m 700 /data
COPY --from=build /opt/pointwright /opt/pointwright
ENV PATH=/opt/pointwright/bin:$PATH POINTWRIGHT_DATA=/data POINTWRIGHT_CONTAINER=1 PYTHONUNBUFFERED=1
USER pointwright
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
CMD ["pointwright", "serve", "--host", "0.0.0.0"]
