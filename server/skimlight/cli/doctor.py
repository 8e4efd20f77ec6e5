"""`skimlight doctor`"""

import argparse

from skimlight.cli import flags, terminal
from skimlight.install.doctor import examine
from skimlight.install.installation import Installation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_port(parser)


def run(args: argparse.Namespace) -> int:
    broken = False
    for finding in examine(Installation(), args.port):
        verdict = "FAIL" if finding.fix else "ok"
        print(terminal.plain(f"{verdict:5}{finding.link:15}{finding.state}"), flush=True)
        if finding.fix:
            print(f"{'':20}{finding.fix}")
            broken = True
    return int(broken)
