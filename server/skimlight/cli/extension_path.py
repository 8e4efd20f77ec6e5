"""`skimlight extension-path`"""

import argparse

from skimlight.install.extension import bundled_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none."""


def run(args: argparse.Namespace) -> int:
    print(bundled_folder())
    return 0
