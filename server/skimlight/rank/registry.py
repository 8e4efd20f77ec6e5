"""The one list of methods, which the API, the command line and the sidebar all show."""

from collections.abc import Callable
from dataclasses import dataclass

from skimlight.analysis import Analysis
from skimlight.matrix import Floats
from skimlight.rank import auto
from skimlight.rank.options import Options


@dataclass(frozen=True)
class Method:
    name: str
    description: str
    score: Callable[[Analysis, Options], Floats]
    takes_bias: bool = False  # it reads `Options.bias` itself


METHODS = {m.name: m for m in [Method("auto", "A trained blend; the best default", auto.score)]}


def method_named(name: str) -> Method:
    return METHODS[name]
