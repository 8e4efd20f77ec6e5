"""The extension's files, its ids, and its packages for the stores."""

import base64
import hashlib
import json
import zipfile
from pathlib import Path
from typing import Any, Literal

Engine = Literal["chromium", "firefox"]
_FOREIGN_KEYS = {
    "chromium": ("key", "scripts", "browser_specific_settings"),
    "firefox": ("key", "service_worker", "minimum_chrome_version"),
}


def bundled_folder() -> Path:
    """A wheel carries the extension inside the package; a checkout has it at its root."""
    package = Path(__file__).resolve().parents[1]
    checkout = package.parents[1] / "extension"
    return package / "extension" if (package / "extension").is_dir() else checkout


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if not path.name.startswith(".")
    }


def is_current(copy: Path) -> bool:
    return files_in(copy) == files_in(bundled_folder())


def manifest() -> dict[str, Any]:
    return dict(json.loads((bundled_folder() / "manifest.json").read_bytes()))


def gecko_id() -> str:
    return str(manifest()["browser_specific_settings"]["gecko"]["id"])


def chromium_id() -> str:
    """Half the SHA-256 of the manifest's key, with the letters a to p for hex digits."""
    digest = hashlib.sha256(base64.b64decode(manifest()["key"])).hexdigest()
    return "".join(chr(ord("a") + int(digit, 16)) for digit in digest[:32])


def write_package(engine: Engine, target: Path) -> None:
    """Zips the extension, without the manifest keys that the engine's stores object to."""
    trimmed = manifest()
    for key in _FOREIGN_KEYS[engine]:
        trimmed.pop(key, None)
        trimmed.get("background", {}).pop(key, None)
    files = files_in(bundled_folder()) | {"manifest.json": json.dumps(trimmed, indent=2).encode()}
    with zipfile.ZipFile(target, "w") as package:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # with a fixed date, so that builds are reproducible
            entry.external_attr = 0o100644 << 16
            package.writestr(entry, content, zipfile.ZIP_DEFLATED)
