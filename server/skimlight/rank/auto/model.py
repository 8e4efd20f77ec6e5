"""The trained ranker's weights, and their file: a NumPy archive of plain arrays."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from skimlight.analysis import Analysis
from skimlight.rank.auto.inputs import FEATURES, Names, inputs
from skimlight.rank.auto.network import Array, Outputs, forward

FORMAT = 1
SHIPPED = Path(__file__).with_name("model.npz")


@dataclass(frozen=True, eq=False)
class Model:
    names: Names
    weights: dict[str, Array]

    def __call__(self, analysis: Analysis) -> Outputs:
        return forward(self.weights, inputs(analysis, self.names))

    def save(self, path: Path) -> None:
        names = {f"{layer}_features": np.array(self.names[layer]) for layer in FEATURES}
        with path.open("wb") as file:
            np.savez(file, allow_pickle=False, format=FORMAT, **names, **self.weights)


@lru_cache(maxsize=4)
def load(path: str | None) -> Model:
    with np.load(path or SHIPPED) as archive:
        arrays = dict(archive)
    del arrays["format"]
    return Model({layer: arrays.pop(f"{layer}_features").tolist() for layer in FEATURES}, arrays)
