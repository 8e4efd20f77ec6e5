"""The way from documents to their summary, which every door takes."""

import os
from typing import Any

import numpy as np

from skimlight import reply
from skimlight.intake import analyse, take_in
from skimlight.request import Request, library_documents, parse


def summarize(
    documents: object, *, model: str | os.PathLike[str] | None = None, **fields: Any
) -> reply.Json:
    """Summarize one document or a list of them, and return the API's reply.

    A document is a string of text or HTML, bytes, a path object, or a dict as in the API. The
    keywords are the API's fields: `method`, `length`, `query`, `language` and so on.
    """
    return respond(parse({**fields, "documents": library_documents(documents)}, model))


def respond(request: Request) -> reply.Json:
    entries = take_in(request)
    analysis = analyse([entry.prose for entry in entries if entry.prose])
    scores = request.method.score(analysis, request.options)
    order = np.argsort(-scores, kind="stable").tolist()
    return reply.build(request, entries, analysis, scores, order)
