"""One order for all the sentences, from the method, the query and any other evidence."""

from dataclasses import dataclass, replace

import numpy as np

from skimlight.analysis import Analysis
from skimlight.focus.evidence import Evidence, gather
from skimlight.focus.query import Findings, look_for
from skimlight.focus.thread import with_questions
from skimlight.matrix import Floats
from skimlight.request import Request

BASELINES = ("lead", "random")  # these stay as they are defined, to be compared with


@dataclass(frozen=True, eq=False)
class Ranking:
    order: list[int]  # every sentence, the best first
    scores: Floats
    findings: Findings | None
    evidence: list[Evidence]


def rank(analysis: Analysis, request: Request) -> Ranking:
    findings = look_for(analysis, request.query) if request.query else None
    evidence = gather(analysis, request.interests, request.context, request.comments)
    scores = _scores(analysis, request, findings, evidence)
    order: list[int] = np.argsort(-scores, kind="stable").tolist()
    if findings:
        hits = [index for index in order if findings.is_hit[index]]
        order = list(dict.fromkeys([*findings.answers, *hits, *order]))
    if request.method.name not in BASELINES:
        order = with_questions(analysis, order, keep_first=findings is not None)
    return Ranking(order, scores, findings, evidence)


def _scores(
    analysis: Analysis, request: Request, findings: Findings | None, evidence: list[Evidence]
) -> Floats:
    method, options = request.method, request.options
    relevances = [found.relevance for found in (findings, *evidence) if found]
    if not relevances or method.name in BASELINES:
        return method.score(analysis, options)
    bias = np.mean(relevances, axis=0)
    if method.takes_bias:
        return method.score(analysis, replace(options, bias=bias))
    # Methods score on scales of their own, so the place in the order is what the bias adds to.
    places = method.score(analysis, options).argsort(kind="stable").argsort()
    scores: Floats = places / analysis.size + bias
    return scores
