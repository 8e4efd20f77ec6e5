"""Starts the server and opens a browser, with the extension loaded, on the sample article."""

import argparse
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from scripts.demo.browsers import child, open_browser
from scripts.demo.sample import SAMPLE, SampleSite
from skimlight import cli
from skimlight.errors import SkimlightError
from skimlight.install.browsers import BROWSERS, Browser
from skimlight.install.extension import bundled_folder, manifest
from skimlight.install.probe import DEFAULT_PORT, server_version

PROFILES = Path(__file__).parents[2] / ".tools" / "profiles"
BY_NAME = {browser.name.split()[-1].lower(): browser for browser in BROWSERS}


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/run", description=__doc__)
    parser.add_argument("browser", nargs="?", choices=BY_NAME, help="default: the first installed")
    wanted = parser.parse_args().browser
    names = [name for name in ([wanted] if wanted else BY_NAME) if BY_NAME[name].program()]
    if not names:
        return show_in_terminal(f"Found no {wanted or 'browser'}.")
    if sys.platform != "darwin" and not any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY"))):
        return show_in_terminal("There is no display to open a browser on.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the children end too
    try:
        with suppress(KeyboardInterrupt):
            show_in_browser(BY_NAME[names[0]], PROFILES / names[0])
    except SkimlightError as error:
        return show_in_terminal(str(error))
    return 0


def show_in_browser(browser: Browser, profile: Path) -> None:
    key = manifest()["commands"]["_execute_action"]["suggested_key"]["default"]
    with running_server(), SampleSite() as site, open_browser(browser, profile, site) as process:
        print(f"{browser.name} is open. Press {key} there, on this page or any other.")
        print("Close the browser, or press Ctrl-C here, to stop.", flush=True)
        process.wait()


def show_in_terminal(reason: str) -> int:
    print(f"{reason}\nHere is the summary of the sample article, scripts/sample.html:\n")
    status = cli.main(["summarize", str(SAMPLE)])
    print(
        "\nTo use the extension, run `.venv/bin/skimlight setup`, which shows the remaining clicks."
        '\nOr run `.venv/bin/skimlight serve`, and load this folder with "Load unpacked" on'
        f"\nchrome://extensions, or from about:debugging in Firefox:\n  {bundled_folder()}"
    )
    return status


@contextmanager
def running_server() -> Iterator[None]:
    if server_version(DEFAULT_PORT):
        yield
        return
    with child([sys.executable, "-m", "skimlight", "serve"], stdout=subprocess.PIPE) as server:
        if not (server.stdout and server.stdout.readline()):
            raise SkimlightError("The server did not start.")
        yield


if __name__ == "__main__":
    raise SystemExit(main())
