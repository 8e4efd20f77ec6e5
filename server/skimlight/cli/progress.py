"""Counts finished documents on standard error."""

import sys
import time

_LOG_SECONDS = 2  # between progress lines that go to a file, where they cannot be overwritten


class Progress:
    def __init__(self, total: int) -> None:
        self.total, self.done, self.failed = total, 0, 0
        self._on_terminal = sys.stderr.isatty()
        self._shown = ""
        self._logged_at = time.monotonic()

    def advance(self, failed: bool = False) -> None:
        self.done += 1
        self.failed += failed
        line = f"{self.done}/{self.total} documents"
        if self.failed:
            line += f", {self.failed} failed"
        if self._on_terminal and self.done < self.total:
            self._shown = line
            print(line, end="\r", file=sys.stderr, flush=True)
        elif self.done == self.total or time.monotonic() > self._logged_at + _LOG_SECONDS:
            self._logged_at = time.monotonic()
            print(line, file=sys.stderr)

    def erase(self) -> None:
        if self._shown:
            print(" " * len(self._shown), end="\r", file=sys.stderr, flush=True)
