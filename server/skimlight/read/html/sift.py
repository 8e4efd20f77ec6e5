"""Decides, passage by passage, what in the main region is main text, and in which role."""

from collections import Counter
from collections.abc import Iterator, Sequence

from skimlight.document import Role
from skimlight.read import phrases
from skimlight.read.html import labels
from skimlight.read.html.layout import Box, Passage
from skimlight.read.html.survey import LONG, Survey
from skimlight.read.shape import ends_in_pause

Kept = tuple[Passage, Role]

HEADING_SIZE = 90  # a bold line up to this size is a heading
STANDFIRST_SIZE = 50
NOTICE_SIZE = 400
CAPTION_SIZE = 300
FRAGMENT_SIZE = 30  # an unpunctuated line shorter than this is a label or a button
OPENING = 12  # passages between the title and the body that are searched for a standfirst
_ROLES: dict[str, Role] = {"li": "item", "dt": "item", "blockquote": "quote"}


def role_of(passage: Passage) -> Role:
    box = passage.box
    if passage.level:
        return "heading"
    if box.tag in ("p", "div") and box.parent:
        box = box.parent
    return _ROLES.get(box.tag, "paragraph")


def sift_article(survey: Survey, region: Box, description: str) -> list[Kept]:
    passages, title = survey.layout.passages, survey.title
    first = region.first
    if title is not None and region.holds(title):
        above = survey.sums[title] - survey.sums[first]
        first = title if above < survey.prose(region) / 4 else first
    body = [p for p in passages[first : region.last] if p.text and not p.within & labels.APART]
    flow = _flow(body)

    # The text proper starts with its first full paragraph; above that are bylines and labels.
    opens = next((i for i, p in enumerate(body) if _is_running_text(p, flow)), 0)
    head = body[:opens]
    if title is not None and title < first:
        above_body = [p for p in passages[title:first] if not p.within & labels.CLUTTER]
        head = above_body[:OPENING] + head
    heading = passages[title] if title is not None else None
    kept = list(_sift_head(head, heading, flow, description))
    kept += _sift_body(body[opens:], heading, flow)
    return _without_repeated_standfirst(kept)


def sift_post(survey: Survey, post: Box) -> list[Kept]:
    unwanted = labels.APART | labels.QUOTED & ~post.within
    kept: list[Kept] = []
    for passage in survey.layout.passages[post.first : post.last]:
        role = role_of(passage)
        is_signed = passage.within & labels.BYLINE & ~post.within or _is_byline(passage)
        is_quoted = any(box.tag == "blockquote" for box in _below(passage.box, post))
        if passage.text and not (passage.within & unwanted or is_signed or is_quoted):
            if not _is_link(passage) and not (role == "heading" and passage.linked):
                kept.append((passage, "paragraph" if role == "quote" else role))
    return kept


def _below(box: Box, outer: Box) -> Iterator[Box]:
    while box is not outer and box.parent:
        yield box
        box = box.parent


def _flow(body: Sequence[Passage]) -> set[tuple[str, str]]:
    """The kinds of box in which the text's ordinary paragraphs are set."""
    sizes: Counter[tuple[str, str]] = Counter()
    for passage in body:
        if passage.is_sentence and not passage.level:
            sizes[passage.box.kind] += passage.size
    return {kind for kind, size in sizes.items() if size >= sizes.total() / 8}


def _is_running_text(passage: Passage, flow: set[tuple[str, str]]) -> bool:
    if passage.level or _is_byline(passage) or _is_link(passage):
        return False
    is_standfirst = passage.within & labels.STANDFIRST
    is_full = passage.is_sentence or passage.size > LONG or passage.text[-1] in ":："
    return is_full and passage.box.kind in flow and not is_standfirst


def _sift_head(
    head: Sequence[Passage], title: Passage | None, flow: set[tuple[str, str]], description: str
) -> Iterator[Kept]:
    in_section = False
    for passage in head:
        is_named = bool(passage.within & labels.STANDFIRST) or (
            len(description) >= STANDFIRST_SIZE
            and passage.text.startswith(description[:STANDFIRST_SIZE])
        )
        role = role_of(passage)
        if passage is title:
            yield passage, "heading"
        elif passage.within & labels.APART & ~(labels.DOUBTFUL if is_named else 0):
            continue
        elif passage.linked > 0.5 or _is_byline(passage) or _is_notice(passage):
            continue
        elif passage.level and not (passage.is_sentence and passage.size > STANDFIRST_SIZE):
            if is_named and passage.size > HEADING_SIZE:
                yield passage, "standfirst"
            else:
                in_section = in_section or not is_named
                yield passage, "heading"
        elif role == "item":
            if passage.size >= STANDFIRST_SIZE or (in_section and not passage.linked):
                yield passage, role
        elif is_named and passage.size >= (
            FRAGMENT_SIZE if passage.is_sentence else STANDFIRST_SIZE
        ):
            yield passage, "standfirst"
        elif passage.is_sentence and not _is_caption(passage, flow):
            if passage.level:
                yield passage, "heading" if passage.text.endswith("?") else "standfirst"
            elif in_section or passage.size >= STANDFIRST_SIZE:
                yield passage, role if in_section or not title else "standfirst"


def _sift_body(
    body: Sequence[Passage], title: Passage | None, flow: set[tuple[str, str]]
) -> Iterator[Kept]:
    back_matter = 0  # the level of the heading that opened it
    signposted = False
    for index, passage in enumerate(body):
        role = role_of(passage)
        if passage is title or (role == "paragraph" and _is_bold_heading(passage)):
            role = "heading"
        label = passage.text.lower().rstrip(":： ") if passage.size < HEADING_SIZE else ""
        if role == "heading" or (label in phrases.BACK_MATTER and role == "paragraph"):
            level = passage.level or 6
            if back_matter and level > back_matter:
                continue
            back_matter = level if label in phrases.BACK_MATTER else 0
            signposted = bool(phrases.SIGNPOSTS.match(label))
            if not (back_matter or signposted or passage.linked > 0.5):
                yield passage, "heading"
            continue
        is_plain = passage.is_sentence and passage.box.kind in flow
        if signposted and is_plain and role == "paragraph" and not passage.linked:
            signposted = False
        if back_matter or signposted or _is_link(passage) or _is_caption(passage, flow):
            continue
        at_edge = index < 2 or index >= len(body) - 5
        if (at_edge or passage.styles or not is_plain) and _is_notice(passage):
            continue
        if not (_is_fragment(passage, role, flow) or (at_edge and _is_byline(passage))):
            yield passage, role


def _is_link(passage: Passage) -> bool:
    """A link that leads elsewhere, as against a sentence that happens to be linked."""
    if passage.linked < 0.5:
        return False
    if phrases.SIGNPOSTS.match(passage.text[:40].lower()):
        return True
    if passage.linked < 0.8:
        return not passage.is_sentence and passage.size * (1 - passage.linked) < FRAGMENT_SIZE
    is_statement = passage.text[-1] in ".。।" and not passage.text.endswith("..")
    return not (is_statement and passage.box.tag == "p" and passage.size > FRAGMENT_SIZE)


def _is_bold_heading(passage: Passage) -> bool:
    is_title_like = passage.size < HEADING_SIZE and passage.text[-1] not in '.!。"”'
    return is_title_like and passage.is_all("bold")


def _is_byline(passage: Passage) -> bool:
    if passage.size > LONG:
        return False
    words = passage.text.split()
    names_and_dates = sum(not word[0].islower() for word in words) > 0.6 * len(words)
    return bool(phrases.BYLINE.match(passage.text)) and (names_and_dates or not passage.is_sentence)


def _is_notice(passage: Passage) -> bool:
    return passage.size < NOTICE_SIZE and bool(phrases.NOTICES.search(passage.text.lower()))


def _is_caption(passage: Passage, flow: set[tuple[str, str]]) -> bool:
    """A short line under a picture, set unlike the paragraphs around it."""
    if not passage.after_image or passage.size > CAPTION_SIZE or passage.box.tag == "li":
        return False
    is_unfinished = not passage.is_sentence and not ends_in_pause(passage.text)
    return is_unfinished or passage.box.kind not in flow or passage.is_all("italic")


def _is_fragment(passage: Passage, role: Role, flow: set[tuple[str, str]]) -> bool:
    if passage.is_all("code"):
        return True
    if passage.is_sentence or role == "item" or ends_in_pause(passage.text):
        return False
    in_flow = passage.box.kind in flow or passage.box.tag in ("p", "dd", "blockquote")
    return passage.size < (FRAGMENT_SIZE if in_flow else LONG)


def _without_repeated_standfirst(kept: list[Kept]) -> list[Kept]:
    """Templates often fill the standfirst with the body's first words."""
    openings = {p.text[:STANDFIRST_SIZE] for p, role in kept[:OPENING] if role != "standfirst"}
    return [
        (p, role)
        for p, role in kept
        if role != "standfirst" or p.text[:STANDFIRST_SIZE] not in openings
    ]
