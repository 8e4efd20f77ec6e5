"""Says in a few words why each sentence stands where it does."""

from functools import cache

import numpy as np

from skimlight.analysis import Analysis
from skimlight.rank.auto.sentence_features import sentence_features
from skimlight.rank.options import Options

# (phrase, feature, the least value that earns it), the most telling first
REASONS = (
    ("echoes the title", "title.cosine", 0.3),
    ("bold in the page", "emphasis.bold", 0.03),
    ("opens the text", "position.first", 1),
    ("announces a main point", "cues.bonus", 1),
    ("matches the page's description", "title.description", 0.5),
    ("central to the text", "textrank.rank", 1),
    ("brings up what the text goes on to discuss", "flow.opens", 0.5),
    ("rich in the text's key words", "words.key", 0.7),
    ("opens a section", "structure.in_section", 1),
    ("near the start", "position.early", 0.25),
    ("carries a main topic", "lsa.salience", 1),
    ("gives figures", "words.numbers", 0.1),
    ("adds something new", "flow.new", 0.5),
)
OTHERWISE = "adds detail"
MOST = 2


def reasons(analysis: Analysis, options: Options, method: str) -> list[list[str]]:
    features = analysis.derived(sentence_features)
    earned = np.array([features[name] >= least for _, name, least in REASONS])
    earned &= earned.cumsum(axis=0) <= MOST
    return [list(_phrases(bits)) for bits in (2 ** np.arange(len(REASONS)) @ earned).tolist()]


@cache
def _phrases(bits: int) -> tuple[str, ...]:
    return tuple(row[0] for i, row in enumerate(REASONS) if bits >> i & 1) or (OTHERWISE,)
