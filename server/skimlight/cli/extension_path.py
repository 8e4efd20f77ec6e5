"""`skimlight extension-path`"""

import argparse

from skimlight.install.extension import bundled_folder, is_current
from skimlight.install.installation import Installation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "After `skimlight setup` this is a folder that stays in place across upgrades."


def run(args: argparse.Namespace) -> int:
    stable = Installation().extension
    print(stable if is_current(stable) else bundled_folder())
    return 0
