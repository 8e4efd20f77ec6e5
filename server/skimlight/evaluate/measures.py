"""The measures that compare a summary with its references or its source."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from math import hypot
from statistics import fmean

from skimlight.evaluate import rouge
from skimlight.evaluate.passage import Passage
from skimlight.evaluate.rouge import Score


def shared_sentences(summary: Passage, extract: Passage) -> Score:
    return rouge.overlap(Counter(set(summary.sentences)), Counter(set(extract.sentences)))


def cosine(summary: Passage, other: Passage) -> float:
    product = sum(count * other.terms[term] for term, count in summary.terms.items())
    lengths = hypot(*summary.terms.values()) * hypot(*other.terms.values())
    return min(product / lengths, 1.0) if product else 0.0


def unit_overlap(summary: Passage, other: Passage) -> float:
    ours, theirs = summary.terms.keys(), other.terms.keys()
    return len(ours & theirs) / max(len(ours | theirs), 1)


# Those with a precision, a recall and an F; then those that are one number.
SCORES: dict[str, Callable[[Passage, Passage], Score]] = {
    "sentences": shared_sentences,
    **{f"rouge-{n}": partial(rouge.rouge_n, n=n) for n in (1, 2, 3, 4)},
    "rouge-l": rouge.rouge_l,
    "rouge-lsum": rouge.rouge_lsum,
    "rouge-w": rouge.rouge_w,
    "rouge-s": rouge.rouge_s,
    "rouge-su4": rouge.rouge_su4,
}
SIMILARITIES = {"cosine": cosine, "unit-overlap": unit_overlap}


def mean_score(name: str, summary: Passage, references: Sequence[Passage]) -> Score:
    scores = [SCORES[name](summary, reference) for reference in references]
    return Score(*map(fmean, zip(*scores, strict=True)))


def mean_similarity(name: str, summary: Passage, references: Sequence[Passage]) -> float:
    return fmean(SIMILARITIES[name](summary, reference) for reference in references)


def against_source(
    summary: Passage, references: Sequence[Passage], source: Passage
) -> dict[str, float]:
    """Kappa is left out unless the texts that it compares are extracts of the source."""
    kept = sum(source.terms[term] for term in summary.terms)
    found = {
        "compression": len(summary.words) / len(source.words),
        "retention": kept / max(source.terms.total(), 1),
        **{f"source-{name}": measure(summary, source) for name, measure in SIMILARITIES.items()},
    }
    extracts = [reference for reference in references if _is_extract(reference, source)]
    if extracts and _is_extract(summary, source):
        found["kappa"] = fmean(kappa(summary, extract, source) for extract in extracts)
    if len(extracts) > 1:
        found["references-kappa"] = fmean(kappa(a, b, source) for a, b in combinations(extracts, 2))
    return found


def kappa(one: Passage, other: Passage, source: Passage) -> float:
    """Cohen's: how much more often than by chance two extracts agree on a source's sentence."""
    picks, other_picks = set(one.sentences), set(other.sentences)
    agreed = fmean((s in picks) == (s in other_picks) for s in source.sentences)
    share, other_share = (fmean(s in p for s in source.sentences) for p in (picks, other_picks))
    by_chance = share * other_share + (1 - share) * (1 - other_share)
    return (agreed - by_chance) / (1 - by_chance) if by_chance < 1 else 1.0


def _is_extract(passage: Passage, source: Passage) -> bool:
    """Half is enough: whoever made it may have cut or corrected a sentence here and there."""
    return shared_sentences(passage, source).precision >= 0.5
