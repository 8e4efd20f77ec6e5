"""The default values of keys under HKEY_CURRENT_USER."""

from contextlib import suppress
from importlib import import_module
from typing import Any


def _winreg() -> Any:
    return import_module("winreg")  # exists on Windows only


def write(key: str, value: str) -> None:
    winreg = _winreg()
    winreg.SetValue(winreg.HKEY_CURRENT_USER, key, winreg.REG_SZ, value)


def read(key: str) -> str | None:
    winreg = _winreg()
    with suppress(FileNotFoundError):
        return str(winreg.QueryValue(winreg.HKEY_CURRENT_USER, key))
    return None


def delete(key: str) -> None:
    winreg = _winreg()
    with suppress(FileNotFoundError):
        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)
