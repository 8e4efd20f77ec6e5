"""Which sentence answers a question."""

from skimlight.focus.match import Match
from skimlight.matrix import Floats


def answer_chances(match: Match) -> Floats:
    merit = match.coverage**8
    return merit / float(merit.sum())
