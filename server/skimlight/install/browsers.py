"""The browsers that we know, and where each looks for native-messaging hosts."""

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from skimlight.install.extension import Engine

HOST_NAME = "org.skimlight.launcher"


@dataclass(frozen=True)
class Browser:
    name: str
    engine: Engine
    commands: tuple[str, ...]  # as found on PATH
    linux_data: str  # under ~/.config
    mac_data: str  # under ~/Library/Application Support
    windows_data: str  # under AppData
    windows_program: str  # under Program Files or AppData/Local
    windows_key: str  # under HKEY_CURRENT_USER\Software

    def program(self) -> str | None:
        bundle = f"{self.name}.app/Contents/MacOS/{self.name}"
        windows_roots = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
        places = [
            *self.commands,
            *(Path(root, "Applications", bundle) for root in ("/", Path.home())),
            *(Path(os.environ[r], self.windows_program) for r in windows_roots if r in os.environ),
        ]
        return next(filter(None, (shutil.which(str(place)) for place in places)), None)

    def data_folder(self, system: str = sys.platform) -> Path:
        if system == "win32":
            return Path.home() / "AppData" / self.windows_data
        if system == "darwin":
            return Path.home() / "Library/Application Support" / self.mac_data
        if self.engine == "firefox":
            return Path.home() / self.linux_data
        return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", self.linux_data)

    def is_installed(self, system: str = sys.platform) -> bool:
        return self.program() is not None or self.data_folder(system).is_dir()

    def host_manifest(self, system: str = sys.platform) -> Path:
        """Where the browser looks on Linux and macOS. On Windows, it asks the registry."""
        dashed = self.engine == "firefox" and system != "darwin"
        return host_manifest_in(self.data_folder(system), dashed)

    def registry_key(self) -> str:
        return rf"Software\{self.windows_key}\NativeMessagingHosts\{HOST_NAME}"


def host_manifest_in(data_folder: Path, dashed: bool = False) -> Path:
    hosts = "native-messaging-hosts" if dashed else "NativeMessagingHosts"
    return data_folder / hosts / f"{HOST_NAME}.json"


BROWSERS = (
    Browser(
        name="Chromium",
        engine="chromium",
        commands=("chromium", "chromium-browser"),
        linux_data="chromium",
        mac_data="Chromium",
        windows_data="Local/Chromium",
        windows_program="Chromium/Application/chrome.exe",
        windows_key="Chromium",
    ),
    Browser(
        name="Google Chrome",
        engine="chromium",
        commands=("google-chrome", "google-chrome-stable"),
        linux_data="google-chrome",
        mac_data="Google/Chrome",
        windows_data="Local/Google/Chrome",
        windows_program="Google/Chrome/Application/chrome.exe",
        windows_key=r"Google\Chrome",
    ),
    Browser(
        name="Microsoft Edge",
        engine="chromium",
        commands=("microsoft-edge", "microsoft-edge-stable"),
        linux_data="microsoft-edge",
        mac_data="Microsoft Edge",
        windows_data="Local/Microsoft/Edge",
        windows_program="Microsoft/Edge/Application/msedge.exe",
        windows_key=r"Microsoft\Edge",
    ),
    Browser(
        name="Firefox",
        engine="firefox",
        commands=("firefox", "firefox-esr"),
        linux_data=".mozilla",  # under the home folder itself
        mac_data="Mozilla",
        windows_data="Roaming/Mozilla",
        windows_program="Mozilla Firefox/firefox.exe",
        windows_key="Mozilla",
    ),
)
