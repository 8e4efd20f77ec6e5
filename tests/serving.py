"""Real servers for the tests, Skimlight's and stand-ins for others', and texts to send them."""

import json
import random
import socket
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SKIMLIGHT = [sys.executable, "-m", "skimlight"]
SAMPLE = Path(__file__).parents[1] / "scripts" / "sample.html"
JSON = {"Content-Type": "application/json"}
PATIENCE = 120  # seconds; only a hang takes so long


@dataclass
class Served:
    process: subprocess.Popen
    port: int

    def connect(self):
        return closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE))

    def post(self, body):
        with self.connect() as connection:
            payload = json.dumps(body) if isinstance(body, dict) else body
            connection.request("POST", "/v1/summarize", payload, JSON)
            response = connection.getresponse()
            return response.status, json.load(response)


@contextmanager
def running_server(*flags, **options):
    command = [*SKIMLIGHT, "serve", "--port", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            first_line = process.stdout.readline()
            assert first_line.startswith("Skimlight listens on"), first_line
            yield Served(process, int(first_line.rpartition(":")[2]))
        finally:
            process.terminate()


@contextmanager
def website(pages):
    """Serves {path: (status, headers, body)}; has the `port` and the `asked` paths."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            status, headers, body = pages.get(self.path, (404, {}, b""))
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.port = [], server.server_port
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def long_text(paragraphs, seed=0):
    """Sixty words a paragraph, in English that no cache has seen."""
    words = (
        "marsh wall tide town flood bird creek storm grass council boat harbour winter field bank "
        "silt wave farmer garden bridge"
    )
    chance = random.Random(seed)

    def sentence():
        return "The {} of the {} was near the {} and its {}.".format(
            *chance.sample(words.split(), 4)
        )

    return "\n\n".join(" ".join(sentence() for _ in range(5)) for _ in range(paragraphs))
