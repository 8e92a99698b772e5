FROM python:3.14-slim AS build
RUN python -m venv /opt/tablekeep
COPY requirements.txt /source/
RUN /opt/tablekeep/bin/pip install --no-cache-dir -r /source/requirements.txt
COPY . /source
RUN /opt/tablekeep/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.14-slim
RUN useradd --create-home --uid 1000 tablekeep && install -d -m 700 -o tablekeep /data /copies
COPY --from=build /opt/tablekeep /opt/tablekeep
ENV PATH=/opt/tablekeep/bin:$PATH TABLEKEEP_DATA=/data PYTHONUNBUFFERED=1
USER tablekeep
# So that a file named without a folder can be written, and outlasts the container.
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["tablekeep", "web"]
