"""What a caller can set on a method."""

from dataclasses import dataclass

from skimlight.matrix import Floats


@dataclass(frozen=True, eq=False)
class Options:
    model: str | None = None  # path of a trained model for `auto`; never taken from HTTP
    bias: Floats | None = None  # each sentence's relevance to a query or other evidence, 0 to 1
