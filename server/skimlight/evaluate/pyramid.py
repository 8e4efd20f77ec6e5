"""The pyramid score (Nenkova and Passonneau 2004), from a file of content units."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from skimlight.errors import BadRequest
from skimlight.evaluate.files import load
from skimlight.evaluate.passage import Passage, Tokenizer
from skimlight.read.decoding import decode

WEIGHT = re.compile(r"\s*\[\s*([^\]]*?)\s*\]")


@dataclass(frozen=True)
class Unit:
    wordings: tuple[frozenset[str], ...]
    weight: int


def read_units(path: Path, tokenizer: Tokenizer, references: Sequence[Passage]) -> list[Unit]:
    """One unit a line, as `[weight] wording | wording`.

    Without a weight, a unit weighs as much as the number of references that hold it.
    """
    units = []
    for number, line in enumerate(decode(load(path)).splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        place = f"{path}, line {number}"
        given = WEIGHT.match(line)
        passages = (
            tokenizer.sentences([w]) for w in line[given.end() if given else 0 :].split("|")
        )
        wordings = tuple(frozenset(p.terms or p.words) for p in passages if p.words)
        if not wordings:
            raise BadRequest(f"{place}: the unit has no words.")
        if given and not re.fullmatch(r"[1-9][0-9]{0,5}", given[1]):
            raise BadRequest(f"{place}: the weight {given[1]!r:.20} must be a whole number from 1.")
        weight = int(given[1]) if given else sum(_holds(text, wordings) for text in references)
        if not weight:
            raise BadRequest(
                f"{place}: no reference holds this unit. Add the references' wording after a |, "
                "or give its weight in front, as in [2]."
            )
        units.append(Unit(wordings, weight))
    if not units:
        raise BadRequest(f"{path} has no content units. Write one on each line.")
    return units


def pyramid(summary: Passage, units: Sequence[Unit]) -> float:
    """The weight of the units that the summary holds, over the most that as many could weigh."""
    found = [unit.weight for unit in units if _holds(summary, unit.wordings)]
    best = sorted((unit.weight for unit in units), reverse=True)[: len(found)]
    return sum(found) / sum(best) if found else 0.0


def _holds(passage: Passage, wordings: Sequence[frozenset[str]]) -> bool:
    return any(wording.issubset(words) for words in passage.sentences for wording in wordings)
