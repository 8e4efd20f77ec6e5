"""A sparse sentence-by-term matrix. scipy's would cost more to import than a summary takes."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]


def sums(groups: Ints, values: Floats | Bools | Ints, size: int) -> Floats:
    """The sum of `values` in each of `size` groups."""
    return np.bincount(groups, values, size).astype(np.float64, copy=False)


def scaled(values: Floats) -> Floats:
    """Divided by the greatest magnitude, so that scores of different kinds can be added."""
    return values / (np.abs(values).max(initial=0) or 1)


@dataclass(frozen=True, eq=False)
class Matrix:
    """Cells are sorted by row, then by column."""

    rows: Ints
    columns: Ints
    values: Floats
    shape: tuple[int, int]

    @staticmethod
    def counting(rows: Ints, columns: Ints, shape: tuple[int, int]) -> "Matrix":
        """Counts how often each (row, column) pair occurs."""
        width = max(shape[1], 1)
        cells, counts = np.unique(rows * width + columns, return_counts=True)
        return Matrix(cells // width, cells % width, counts.astype(np.float64), shape)

    def holding(self, values: Floats) -> "Matrix":
        """The same cells with other values."""
        return replace(self, values=values)

    def dot(self, by_column: Floats) -> Floats:
        return sums(self.rows, self.values * by_column[self.columns], self.shape[0])

    def transposed_dot(self, by_row: Floats) -> Floats:
        return sums(self.columns, self.values * by_row[self.rows], self.shape[1])

    def row_sums(self) -> Floats:
        return sums(self.rows, self.values, self.shape[0])

    def column_sums(self) -> Floats:
        return sums(self.columns, self.values, self.shape[1])

    def with_unit_rows(self) -> "Matrix":
        norms = np.sqrt(sums(self.rows, self.values**2, self.shape[0]))
        return self.holding(self.values / np.maximum(norms, 1e-12)[self.rows])

    @cached_property
    def row_starts(self) -> Ints:
        return np.searchsorted(self.rows, np.arange(self.shape[0] + 1))

    def row(self, index: int) -> slice:
        """The cells of one row, as a slice of `columns` and `values`."""
        return slice(self.row_starts[index], self.row_starts[index + 1])
