import json
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from play.announcements.discord import client


class Channel(HTTPServer):
    """Stands for Discord. It gives the `answers` in turn, each a status, a body and headers, and then agrees to all."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.secret = "kept-SECRET_part"
        self.address = f"https://{self.host}/api/webhooks/123456789/{self.secret}"
        self.answers, self.calls, self.before_connecting = [], [], lambda: None

    def connection(self, host, timeout):
        """Without TLS, and to nowhere else."""
        assert (host, timeout) == (self.host, client.TIMEOUT_SECONDS)
        self.before_connecting()
        return HTTPConnection(self.host, timeout=120)


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.calls.append((self.command, self.path.partition(self.server.secret)[2], json.loads(sent or "{}")))
        status, body, headers = self.server.answers.pop(0) if self.server.answers else (200, {"id": "77"}, {})
        if status:  # Otherwise it hangs up.
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    do_GET = do_POST = do_PATCH = do_DELETE = answer

    def log_message(self, *_arguments):
        pass


@pytest.fixture
def channel(settings, monkeypatch):
    with Channel() as server:
        settings.WEBHOOK_HOSTS = [server.host]
        monkeypatch.setattr(client, "HTTPSConnection", server.connection)
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
