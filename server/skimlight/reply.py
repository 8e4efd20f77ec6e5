"""The reply that every door gives: plain lists, dicts, strings and numbers."""

from typing import Any

import numpy as np

from skimlight.analysis import Analysis
from skimlight.intake import Entry
from skimlight.matrix import Floats
from skimlight.request import Request
from skimlight.select.length import PRESETS, default_count

Json = dict[str, Any]


def build(
    request: Request, entries: list[Entry], analysis: Analysis, scores: Floats, order: list[int]
) -> Json:
    words = analysis.sentence_length[order]
    lengths = {"default": default_count(analysis.size)}
    lengths |= {name: preset.count(words) for name, preset in PRESETS.items()}
    count = request.length.count(words) if request.length else lengths["default"]
    places = [place for place, entry in enumerate(entries) if entry.prose]
    documents = analysis.sentence_document.tolist()
    shown = _falling(scores)
    sentences = []
    for index, rank in sorted(zip(order[:count], range(count), strict=True)):
        sentence = analysis.sentences[index]
        document = analysis.proses[documents[index]].document
        anchor = document.anchor(sentence.block, sentence.start, sentence.end)
        place = {"start": anchor.start, "end": anchor.end, "quote": anchor.quote}
        if anchor.page is not None:
            place["page"] = anchor.page
        sentences.append(
            {
                "text": sentence.text,
                "rank": rank + 1,
                "score": shown[rank],
                "document": places[documents[index]],
                "anchor": place,
                "words": int(words[rank]),
                "section": sentence.heading,
                "why": [],
            }
        )
    return {
        "sentences": sentences,
        "documents": [_document(entry) for entry in entries],
        "method": request.method.name,
        "keyphrases": [],
        "lengths": lengths,
    }


def _falling(scores: Floats) -> list[float]:
    """The score of each rank, from 1 down to 0. A sentence that was moved takes its new rank's."""
    falling = np.sort(scores)[::-1]
    spread = falling[0] - falling[-1]
    shown = (falling - falling[-1]) / spread if spread else np.ones(len(falling))
    result: list[float] = shown.round(4).tolist()
    return result


def _document(entry: Entry) -> Json:
    source, prose = entry.source, entry.prose
    if prose is None:
        return {
            "id": "",
            "title": source.title,
            "url": source.url,
            "date": source.date,
            "language": "",
            "direction": "ltr",
            "words": 0,
            "sentences": 0,
            "status": "unreadable",
            "message": str(entry.error),
        }
    return {
        "id": entry.id,
        "title": prose.document.title,
        "url": prose.document.url,
        "date": prose.document.date,
        "language": prose.language.code,
        "direction": "rtl" if prose.language.rtl else "ltr",
        "words": sum(map(len, prose.words)),
        "sentences": len(prose.sentences),
        "status": "used",
    }
