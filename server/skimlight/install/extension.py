"""The extension's files."""

from pathlib import Path


def bundled_folder() -> Path:
    """A wheel carries the extension inside the package; a checkout has it at its root."""
    package = Path(__file__).resolve().parents[1]
    checkout = package.parents[1] / "extension"
    return package / "extension" if (package / "extension").is_dir() else checkout
