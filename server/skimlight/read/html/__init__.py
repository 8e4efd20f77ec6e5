"""HTML, whether a saved page, a fragment or the extension's capture."""

from collections.abc import Iterable

from selectolax.lexbor import LexborNode

from skimlight.document import Block, Document
from skimlight.read.html import labels
from skimlight.read.html.metadata import Metadata, metadata_of
from skimlight.read.html.parsing import parse
from skimlight.read.html.region import find_core, grow
from skimlight.read.html.sift import Kept, role_of, sift_article, sift_post
from skimlight.read.html.survey import Survey, survey_of
from skimlight.read.html.thread import find_posts
from skimlight.read.html.walk import lay_out
from skimlight.read.spans import build_block
from skimlight.read.text import text_blocks

TYPED_PROSE = 0.85  # the share of letters and spaces from which preformatted text is no code


def read_html(html: str, whole: bool = False, url: str = "") -> Document:
    tree = parse(html)
    metadata = metadata_of(tree, url)
    if tree.body is None:  # a frameset
        return Document("", (), metadata.title)
    survey = survey_of(lay_out(tree.body, skip_clutter=not whole), metadata.title)
    layout = survey.layout
    blocks = [] if whole else _typed_text(survey) or _main_text(survey, metadata)
    comments = _comments(survey) if _has_prose(blocks) else ()
    if not _has_prose(blocks):
        blocks = _all_prose(tree.body, whole)
    return Document(
        layout.source,
        tuple(blocks),
        title=metadata.title if survey.title is None else layout.passages[survey.title].text,
        description=metadata.description,
        date=metadata.date,
        language_hint=metadata.language,
        comments=comments,
        struck=tuple(filter(None, layout.struck)),
    )


def read_message(html: str) -> str:
    """A mail's HTML as the plain text that it stands for, with ">" before what it quotes."""
    body = parse(html).body
    lines = []
    for passage in lay_out(body, skip_clutter=False).passages if body else ():
        is_quoted = any(box.tag == "blockquote" for box in passage.box.lineage())
        if not passage.within & (labels.CLUTTER | labels.CODE):
            lines.append("> " * is_quoted + "- " * (role_of(passage) == "item") + passage.text)
    return "\n\n".join(lines)


def _main_text(survey: Survey, metadata: Metadata) -> list[Block]:
    core = find_core(survey)
    if core is None:
        return []
    source = survey.layout.source
    if posts := find_posts(survey, core, metadata.is_forum):
        sifted = filter(None, (sift_post(survey, post) for post in posts))
        return [block for n, kept in enumerate(sifted) for block in _blocks(source, kept, n)]
    return _blocks(source, sift_article(survey, grow(survey, core), metadata.description))


def _typed_text(survey: Survey) -> list[Block]:
    """A page that is mostly preformatted prose: a text file, or a mail in a list's archive."""
    typed = [
        passage
        for passage in survey.layout.passages
        if passage.box.tag == "pre"
        and passage.size > survey.sums[-1]
        and not passage.is_all("code")
    ]
    return [
        block
        for p in typed
        if sum(map(str.isalpha, p.text)) + p.text.count(" ") > TYPED_PROSE * len(p.text)
        and not p.cuts
        and ". " in p.text
        for block in text_blocks(survey.layout.source, p.start, p.end)
    ]


def _all_prose(body: LexborNode, whole: bool) -> list[Block]:
    """What is left by the strictest of these sieves that leaves any prose."""
    layout = lay_out(body, skip_clutter=False)
    visible = [passage for passage in layout.passages if passage.text]
    prose = [passage for passage in visible if not passage.within & labels.CODE]
    if whole:
        sieves = [prose, visible]
    else:
        plain = [p for p in prose if not p.within & (labels.CLUTTER | labels.TABLE)]
        sieves = [
            [p for p in plain if p.is_sentence or p.linked < 0.5],
            [p for p in prose if p.is_sentence],
        ]
    for kept in sieves:
        if not all(passage.level for passage in kept):
            return _blocks(layout.source, [(passage, role_of(passage)) for passage in kept])
    return _blocks(layout.source, [(passage, "paragraph") for passage in visible if whole])


def _comments(survey: Survey) -> tuple[str, ...]:
    return tuple(
        passage.text
        for passage, weight in zip(survey.layout.passages, survey.weights, strict=True)
        if weight
        and passage.within & (labels.COMMENTS | labels.CLUTTER | labels.BYLINE) == labels.COMMENTS
    )


def _has_prose(blocks: list[Block]) -> bool:
    return any(block.role != "heading" for block in blocks)


def _blocks(source: str, kept: Iterable[Kept], post: int | None = None) -> list[Block]:
    return [
        build_block(
            source,
            passage.start,
            passage.end,
            role,
            cuts=passage.cuts,
            styles=passage.styles,
            level=(passage.level or 6) if role == "heading" else 0,
            post=post,
        )
        for passage, role in kept
    ]
