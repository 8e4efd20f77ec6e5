"""Finds the box that holds a page's main text."""

from collections import Counter, defaultdict
from itertools import accumulate

from skimlight.read.html import labels
from skimlight.read.html.layout import Box, Template
from skimlight.read.html.survey import Survey

# How much of its weight prose keeps inside a box with each flag.
TRUST = {labels.COMMENTS: 0.05, labels.TABLE: 0.05, labels.CLUTTER: 0.15, labels.DOUBTFUL: 0.4}
CREDIT = (1.0, 0.5, 0.25)  # what a paragraph gives to the boxes around it, from the nearest
# These only group paragraphs; the text that they belong to is in the box around them.
_GROUPS = frozenset(["ul", "ol", "li", "dl", "dd", "blockquote", "p", "tr", "tbody"])
_MISLEADING = labels.CLUTTER | labels.DOUBTFUL | labels.COMMENTS | labels.TABLE


def find_core(survey: Survey) -> Box | None:
    """The box with the most prose directly in it, in a likely place."""
    _clear_wrappers(survey)
    credit: defaultdict[Box, float] = defaultdict(float)
    for passage, weight in zip(survey.layout.passages, survey.weights, strict=True):
        if weight:
            box = _container(passage.box)
            weight *= _trust(passage.within)
            for share in CREDIT:
                credit[box] += weight * share
                if box.parent is None:
                    break
                box = _around(box)
    likely = sorted(credit, key=credit.__getitem__, reverse=True)[:12]
    return max(likely, key=lambda box: credit[box] * _placing(survey, box), default=None)


def grow(survey: Survey, core: Box) -> Box:
    """The box around the core that adds the most prose for the least of anything else."""
    _trust_lineage(survey, core)
    passages = survey.layout.passages
    own = Counter[Template]()
    for index in range(core.first, core.last):
        own[passages[index].box.template] += int(survey.weights[index])
    usual = own.most_common(1)[0][0]

    gains = []
    for index, (passage, weight) in enumerate(zip(passages, survey.weights, strict=True)):
        if passage.within & labels.APART or passage.level:
            gains.append(0.0)
        elif survey.title is not None and index < survey.title < core.last:
            gains.append(-passage.size / 2)
        elif weight and passage.box.template == usual:
            gains.append(2 * weight)
        else:
            cost = 0.15 if passage.within & (labels.CONTENT | labels.BODY) else 0.5
            gains.append(weight - cost * (passage.size - weight))
    sums = [0, *accumulate(gains)]

    best, bar = core, 0.0
    for box in core.lineage():
        held = sums[best.last] - sums[best.first]
        if sums[box.last] - sums[box.first] - held > bar * held:
            best, bar = box, 0.0
        if box.parent:
            bar = max(bar, _bar_to_leave(survey, box))
    _trust_the_usual(survey, best)
    return best


def _bar_to_leave(survey: Survey, box: Box) -> float:
    """How much more prose, as a share of that found so far, must lie outside a box to go on."""
    has_title = survey.title is not None and box.holds(survey.title)
    if has_title and box.flags & (labels.CONTENT | labels.BODY):
        return 4 if box.tag in ("article", "main") else 1
    if box.flags & labels.BODY:
        return 0.35
    return 0.25 if has_title else 0.1


def _container(box: Box) -> Box:
    while box.parent and (box.tag in _GROUPS or box.last - box.first == 1):
        box = box.parent
    return box


def _around(box: Box) -> Box:
    """The nearest box that holds more than this one."""
    size = box.last - box.first
    while box.parent and (box.last - box.first == size or box.tag in _GROUPS):
        box = box.parent
    return box


def _trust(flags: int) -> float:
    if flags & _MISLEADING:
        return next(trust for flag, trust in TRUST.items() if flags & flag)
    return 1


def _placing(survey: Survey, box: Box) -> float:
    factor = 1.5 if box.within & labels.BODY else 1.0
    if box.within & labels.CONTENT:
        factor *= 1.3
    title = survey.title
    if title is None or box.holds(title):
        return factor
    if box.last <= title:
        return factor / 3
    # The main text follows its title closely; the next story on an endless page does not.
    between = survey.sums[box.first] - survey.sums[title]
    shared = next(outer for outer in box.lineage() if outer.holds(title))
    in_article = any(outer.tag == "article" for outer in shared.lineage())
    return factor * (1.5 if in_article else 1) / (1 + min(between / 2000, 1.5))


def _clear_wrappers(survey: Survey) -> None:
    """A box around the title and much prose is the page itself, whatever its class."""
    if survey.title is not None:
        for box in survey.layout.passages[survey.title].box.lineage():
            if survey.prose(box) > survey.sums[-1] / 4:
                box.flags &= ~_MISLEADING
            else:
                box.flags &= ~labels.DOUBTFUL
        survey.layout.inherit_flags()


def _trust_lineage(survey: Survey, core: Box) -> None:
    """The boxes around the core are no clutter, and neither are others made like them."""
    misnamed = {
        (box.tag, box.name) for box in core.lineage() if box.flags & _MISLEADING and box.name
    }
    for box in core.lineage():
        box.flags &= ~_MISLEADING
    if misnamed:
        for box in survey.layout.boxes:
            if (box.tag, box.name) in misnamed:
                box.flags &= ~_MISLEADING
    survey.layout.inherit_flags()


def _trust_the_usual(survey: Survey, region: Box) -> None:
    """Cards or slides that hold most of the region's prose are its text, as in a listicle."""
    kinds: defaultdict[tuple[str, str], list[Box]] = defaultdict(list)
    for box in survey.layout.boxes:
        if box.flags & labels.APART == labels.DOUBTFUL and region.holds(box.first):
            kinds[box.kind].append(box)
    for boxes in kinds.values():
        if sum(map(survey.prose, boxes)) > 0.5 * survey.prose(region):
            for box in boxes:
                box.flags &= ~labels.DOUBTFUL
            survey.layout.inherit_flags()
