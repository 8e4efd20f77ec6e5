"""What `skimlight setup` puts on a machine, and how it is taken away again."""

import json
import shlex
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

import platformdirs

from skimlight.errors import SkimlightError
from skimlight.install import extension, windows_registry
from skimlight.install.browsers import BROWSERS, HOST_NAME, Browser, host_manifest_in
from skimlight.install.extension import Engine

_RECORD_FORMAT = 1


@dataclass
class _Record:
    """What the user added to a set-up, kept so that the next one repeats it or removes it."""

    profiles: list[str] = field(default_factory=list)
    extension_ids: list[str] = field(default_factory=list)
    format: int = _RECORD_FORMAT


class Installation:
    def __init__(self, system: str = sys.platform) -> None:
        self._system = system
        self._windows = system == "win32"
        self.folder = platformdirs.user_data_path("skimlight", appauthor=False)
        self.extension = self.folder / "extension"
        self.firefox_package = self.folder / "skimlight.xpi"
        self.launcher = self.folder / ("launcher.bat" if self._windows else "launcher")
        self._record = self.folder / "setup.json"

    def browsers(self) -> list[Browser]:
        return [browser for browser in BROWSERS if browser.is_installed(self._system)]

    def profiles(self) -> list[str]:
        return self._read_record().profiles

    def install(self, profiles: Iterable[Path] = (), extension_ids: Iterable[str] = ()) -> None:
        """`profiles` are further Chromium user data folders; `extension_ids` further callers."""
        record = self._read_record()
        record.profiles = sorted({*record.profiles, *(str(path.resolve()) for path in profiles)})
        record.extension_ids = sorted({*record.extension_ids, *extension_ids})
        _write(self._record, json.dumps(asdict(record), indent=2).encode())

        shutil.rmtree(self.extension, ignore_errors=True)
        for name, content in extension.files_in(extension.bundled_folder()).items():
            _write(self.extension / name, content)
        extension.write_package("firefox", self.firefox_package)
        _write(self.launcher, self._launcher_script().encode())
        self.launcher.chmod(0o755)

        for browser in self.browsers():
            _write(self._manifest_path(browser), self._host_manifest(browser.engine))
            if self._windows:
                windows_registry.write(browser.registry_key(), str(self._manifest_path(browser)))
        for profile in record.profiles:
            _write(host_manifest_in(Path(profile)), self._host_manifest("chromium"))

    def remove(self) -> bool:
        """Removes our own files only, and says whether there were any."""
        files = [host_manifest_in(Path(profile)) for profile in self.profiles()]
        files += [self._manifest_path(browser) for browser in BROWSERS]
        files += [self.firefox_package, self.launcher, self._record]
        present = [path for path in files if path.exists()]
        shutil.rmtree(self.extension, ignore_errors=True)
        for path in present:
            path.unlink(missing_ok=True)
            with suppress(OSError):  # the folder holds something of another's
                path.parent.rmdir()
        if self._windows:
            for browser in BROWSERS:
                windows_registry.delete(browser.registry_key())
        return bool(present)

    def is_registered(self, browser: Browser) -> bool:
        path = self._manifest_path(browser)
        if self._windows and windows_registry.read(browser.registry_key()) != str(path):
            return False
        return path.is_file() and path.read_bytes() == self._host_manifest(browser.engine)

    def _manifest_path(self, browser: Browser) -> Path:
        if self._windows:
            return self.folder / f"host-{browser.engine}.json"
        return browser.host_manifest(self._system)

    def _host_manifest(self, engine: Engine) -> bytes:
        manifest: dict[str, object] = {
            "name": HOST_NAME,
            "description": "Starts Skimlight's local server",
            "path": str(self.launcher),
            "type": "stdio",
        }
        if engine == "firefox":
            manifest["allowed_extensions"] = [extension.gecko_id()]
        else:
            ids = [extension.chromium_id(), *self._read_record().extension_ids]
            manifest["allowed_origins"] = [f"chrome-extension://{each}/" for each in ids]
        return json.dumps(manifest, indent=2).encode()

    def _launcher_script(self) -> str:
        # -P keeps the browser's working folder off the import path.
        arguments = "-P -m skimlight.install.launcher"
        if self._windows:
            python = sys.executable.replace("%", "%%")
            # Code page 65001 is UTF-8, for a user name outside ASCII.
            return f'@echo off\r\nchcp 65001 >nul 2>nul <nul\r\n"{python}" {arguments}\r\n'
        return f"#!/bin/sh\nexec {shlex.quote(sys.executable)} {arguments}\n"

    def _read_record(self) -> _Record:
        try:
            stored = json.loads(self._record.read_bytes())
        except FileNotFoundError:
            return _Record()
        except ValueError:
            stored = None
        match stored:
            case {"format": version, "profiles": list(profiles), "extension_ids": list(ids)} if (
                version == _RECORD_FORMAT
            ):
                return _Record(profiles, ids)
        raise SkimlightError(
            f"{self._record} is damaged or from a newer Skimlight. Upgrade Skimlight, or delete "
            "that file and run `skimlight setup`."
        )


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
