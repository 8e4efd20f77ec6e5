"""`skimlight setup`"""

import argparse
import re
from pathlib import Path

from skimlight.install.installation import Installation

_CHROMIUM_STEPS = """
In {names}:
  1. Open chrome://extensions and turn on "Developer mode".
  2. Click "Load unpacked" and choose {installation.extension}"""
_FIREFOX_STEPS = """
In {names}, until it restarts:
  1. Open about:debugging#/runtime/this-firefox
  2. Click "Load Temporary Add-on" and choose {installation.firefox_package}
In Firefox ESR, Developer Edition or Nightly, for good:
  1. In about:config, set xpinstall.signatures.required to false.
  2. In about:addons, click the cog, "Install Add-on From File", and choose that same file."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="undo the set-up")
    parser.add_argument(
        "--profile",
        type=Path,
        action="append",
        default=[],
        metavar="FOLDER",
        help="also register in this user data folder of a Chromium-based browser",
    )
    parser.add_argument(
        "--extension-id",
        type=_extension_id,
        action="append",
        default=[],
        metavar="ID",
        help="also let this extension start the server: a store gives its copy a new id",
    )


def run(args: argparse.Namespace) -> int:
    installation = Installation()
    if args.remove:
        if installation.remove():
            print("Removed the launcher and the extension's files.")
            print("Remove Skimlight on your browser's extensions page too.")
        else:
            print("Skimlight was not set up; there is nothing to remove.")
        return 0

    installation.install(args.profile, args.extension_id)
    browsers = installation.browsers()
    print(f"The extension is in {installation.extension}")
    for name in [*(browser.name for browser in browsers), *installation.profiles()]:
        print(f"Registered the launcher for {name}.")
    if not browsers and not installation.profiles():
        print("Found no browser. Install Chrome, Edge or Firefox, then run this again.")
        return 1
    for engine, steps in (("chromium", _CHROMIUM_STEPS), ("firefox", _FIREFOX_STEPS)):
        names = [browser.name for browser in browsers if browser.engine == engine]
        if engine == "chromium":
            names += installation.profiles()
        if names:
            print(steps.format(names=" or ".join(names), installation=installation))
    print("\nThen open an article and press Skimlight's toolbar button; the server starts itself.")
    print("If it does not, `skimlight doctor` says why.")
    return 0


def _extension_id(text: str) -> str:
    if not re.fullmatch("[a-p]{32}", text):
        raise argparse.ArgumentTypeError("an id is 32 letters from a to p; see chrome://extensions")
    return text
