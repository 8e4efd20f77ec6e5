"""Serves the sample article: browsers keep extensions away from file: pages."""

import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from skimlight.install.probe import HOST

SAMPLE = Path(__file__).parents[1] / "sample.html"
DRAWING_SECONDS = 1  # from fetching the article to having it in the tab


class SampleSite(ThreadingHTTPServer):
    def __init__(self) -> None:
        self._fetched = fetched = threading.Event()

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(SAMPLE.read_bytes())
                fetched.set()

            def log_message(self, format: str, *args: object) -> None:
                pass

        super().__init__((HOST, 0), Handler)
        self.url = f"http://{HOST}:{self.server_port}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def wait_until_shown(self, seconds: float) -> None:
        """The extension's welcome page opens behind an article, but in front of a blank tab."""
        if self._fetched.wait(seconds):
            time.sleep(DRAWING_SECONDS)
