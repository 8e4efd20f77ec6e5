"""What a text has to say on a query."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Literal

import numpy as np

from skimlight.analysis import Analysis
from skimlight.focus.answer import answer_chances
from skimlight.focus.match import SURE, Match
from skimlight.matrix import Bools, Floats, scaled

Kind = Literal["question", "topic"]
Span = list[int]

QUESTION_MARKS = "?？؟¿"
FOUND = 0.4  # the share of a query that one sentence must hold, helped by its paragraph
HIT = 0.55  # a hit holds this share of what the best sentence holds
LIKELY_ANSWER = 0.15


@dataclass(frozen=True, eq=False)
class Findings:
    match: Match
    kind: Kind
    found: bool
    relevance: Floats  # 0 to 1
    is_hit: Bools
    answers: list[int]  # the sentences that go first, the likeliest first

    def reason(self, index: int) -> str:
        if self.kind == "question" and index in self.answers:
            return "may answer your question"
        return "matches your query"


def look_for(analysis: Analysis, query: str) -> Findings:
    match = Match(analysis, query)
    asks = any(mark in query for mark in QUESTION_MARKS) or any(w.asks for w in match.words)
    kind: Kind = "question" if asks else "topic"
    own = match.coverage
    if not own.any():
        return Findings(match, kind, False, own, own > 0, [])
    chances = answer_chances(match)
    found = match.support >= FOUND
    answers = [int(i) for i in np.argsort(-chances, kind="stable")[:3]]
    answers = answers[:1] + [index for index in answers[1:] if chances[index] >= LIKELY_ANSWER]
    answers = answers if asks or match.is_content.sum() > 3 else []
    is_hit = own >= HIT * own.max()
    is_hit[answers] = True
    return Findings(match, kind, found, scaled(own), is_hit & found, answers)


def matched_spans(match: Match, wanted: Container[int]) -> dict[int, list[Span]]:
    """Where the query's words stand in the text of each wanted sentence that holds any."""
    analysis = match.analysis
    words, tokens, likeness = match.hits
    tokens = np.unique(tokens[match.is_content[words] & (likeness >= SURE)])
    sentences = analysis.token_sentence[tokens]
    places = tokens - analysis.sentence_start[sentences]
    marked: dict[int, list[Span]] = {}
    for index, place in zip(sentences.tolist(), places.tolist(), strict=True):
        if index not in wanted:
            continue
        if index not in marked:
            language = analysis.proses[analysis.sentence_document[index]].language
            word_spans = language.word_spans(analysis.sentences[index].text)
        spans = marked.setdefault(index, [])
        start, end = word_spans[place]
        if spans and start <= spans[-1][1]:  # character pairs overlap
            spans[-1][1] = end
        else:
            spans.append([start, end])
    return marked
