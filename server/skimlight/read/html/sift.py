"""Decides, passage by passage, what in the main region is main text, and in which role."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

from skimlight.document import Role
from skimlight.read import phrases
from skimlight.read.html import labels
from skimlight.read.html.layout import Box, Passage, Template
from skimlight.read.html.survey import LONG, Survey
from skimlight.read.shape import ends_in_pause

Kept = tuple[Passage, Role]

HEADING_SIZE = 90  # a bold line up to this size is a heading
STANDFIRST_SIZE = 50
NOTICE_SIZE = 400
CAPTION_SIZE = 300
FRAGMENT_SIZE = 30  # an unpunctuated line shorter than this is a label or a button
OPENING = 12  # passages between the title and the body that are searched for a standfirst
CLOSING = 5  # passages at the end, where notices gather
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
    first, last = region.first, _end_of_story(survey, region)
    if title is not None and region.holds(title) and not region.flags & labels.BODY:
        above = survey.sums[title] - survey.sums[first]
        first = title if above < survey.prose(region) / 4 else first
    heading = passages[title] if title is not None else None
    body = [p for p in passages[first:last] if p.text and not p.within & labels.APART]
    body = [p for p in body if heading is None or p is heading or p.text != heading.text]
    flow = _flow(body)
    body = _without_tail(body, flow)

    # The text proper starts with its first full paragraph; above that are bylines and labels.
    opens = next((i for i, p in enumerate(body) if _is_running_text(p, flow)), 0)
    head = body[:opens]
    if title is not None and title < first:
        above_body = [p for p in passages[title:first] if not p.within & labels.CLUTTER]
        head = above_body[:OPENING] + head
    kept = list(_sift_head(head, heading, flow, description))
    kept += _sift_body(list(_main_sections(body[opens:], heading, flow)), flow)
    return _without_repeated_standfirst(kept)


def _end_of_story(survey: Survey, region: Box) -> int:
    """On an endless page the next story starts with a title and a byline made like the first's."""
    passages = survey.layout.passages
    if survey.title is not None:
        title = passages[survey.title]
        for index in range(max(survey.title + 1, region.first), region.last):
            other = passages[index]
            is_alike = other.level == title.level == 1 and other.box.template == title.box.template
            if is_alike and other.box.parent is not title.box.parent:
                is_signed = any(p.within & labels.BYLINE for p in passages[index : index + 5])
                if is_signed and survey.sums[index] > survey.sums[survey.title]:
                    return index
    return region.last


def sift_post(survey: Survey, post: Box) -> list[Kept]:
    unwanted = labels.APART | labels.QUOTED & ~post.within
    kept: list[Kept] = []
    for passage in survey.layout.passages[post.first : post.last]:
        role = role_of(passage)
        is_signed = passage.within & labels.BYLINE & ~post.within or _is_byline(passage)
        is_quoted = any(box.tag == "blockquote" for box in _below(passage.box, post))
        is_link = _is_link(passage) or (role == "heading" and passage.linked)
        if passage.text and not (passage.within & unwanted or is_signed or is_quoted or is_link):
            kept.append((passage, "paragraph" if role == "quote" else role))
    return kept


def _below(box: Box, outer: Box) -> Iterator[Box]:
    while box is not outer and box.parent:
        yield box
        box = box.parent


def _flow(body: Sequence[Passage]) -> set[Template]:
    """The kinds of box in which the text's ordinary paragraphs are set."""
    sizes: defaultdict[Template, list[int]] = defaultdict(list)
    for passage in body:
        if passage.is_sentence and not passage.level:
            sizes[passage.box.template].append(passage.size)
    total = sum(map(sum, sizes.values()))
    return {
        template
        for template, each in sizes.items()
        if sum(each) >= total / (8 if len(each) > 1 else 3)
    }


def _without_tail(body: list[Passage], flow: set[Template]) -> list[Passage]:
    """The text ends with the box that holds its ordinary paragraphs, unless much follows."""
    plain = [passage for passage in body if passage.is_sentence and passage.box.template in flow]
    if len(plain) < 2:
        return body
    around = set(plain[0].box.lineage())
    holder = next(box for box in plain[-1].box.lineage() if box in around)
    end = len(body)
    while not body[end - 1].within & labels.BODY and holder not in body[end - 1].box.lineage():
        end -= 1
    tail = sum(passage.size for passage in body[end:] if passage.is_sentence)
    return body[:end] if tail < sum(passage.size for passage in plain) / 5 else body


def _is_running_text(passage: Passage, flow: set[Template]) -> bool:
    if passage.level or _is_byline(passage) or _is_link(passage) or _is_standfirst(passage):
        return False
    is_full = passage.is_sentence or passage.size > LONG or passage.text[-1] in ":："
    return is_full and passage.box.template in flow


def _is_standfirst(passage: Passage) -> bool:
    """Named as one by itself or by a box with little else in it."""
    near = takewhile(lambda box: box.last - box.first <= 3, passage.box.lineage())
    return bool(passage.flags & labels.STANDFIRST) or any(b.flags & labels.STANDFIRST for b in near)


def _sift_head(
    head: Sequence[Passage], title: Passage | None, flow: set[Template], description: str
) -> Iterator[Kept]:
    in_section = False
    opening = description[:STANDFIRST_SIZE] if len(description) >= STANDFIRST_SIZE else None
    for passage in head:
        describes = opening is not None and passage.text.startswith(opening)
        is_apart = passage.within & labels.APART & ~(labels.DOUBTFUL if describes else 0)
        if passage is title:
            yield passage, "heading"
        elif is_apart or _is_link(passage) or _is_about_the_page(passage):
            continue
        elif role := _opening_role(passage, describes or _is_standfirst(passage), in_section, flow):
            in_section = in_section or role == "heading"
            yield passage, role


def _is_about_the_page(passage: Passage) -> bool:
    is_on_author = phrases.AFTERWORD.match(passage.text) and not _is_standfirst(passage)
    return _is_byline(passage) or _is_notice(passage) or bool(is_on_author)


def _opening_role(
    passage: Passage, is_named: bool, in_section: bool, flow: set[Template]
) -> Role | None:
    """What a passage above the text proper is, if it is more than a label."""
    role = role_of(passage)
    is_long = passage.size >= STANDFIRST_SIZE
    if role == "heading":
        is_statement = passage.is_sentence and passage.text[-1] != "?" and is_long
        is_statement = is_statement or (is_named and passage.size > HEADING_SIZE)
        return "standfirst" if is_statement else role
    if role == "item":
        return role if is_long or (in_section and not passage.linked) else None
    if is_named:
        is_full = is_long or (passage.is_sentence and passage.size >= FRAGMENT_SIZE)
        return "standfirst" if is_full else None
    if not (passage.is_sentence or passage.size > LONG) or _is_caption(passage, flow):
        return None
    if in_section or (is_long and passage.box.tag == "p"):
        return role
    return "standfirst" if is_long else None


def _main_sections(
    body: Sequence[Passage], title: Passage | None, flow: set[Template]
) -> Iterator[Kept]:
    """Without reference lists and the like, or what stands under "Related stories"."""
    # Early in a text, "References" is its subject.
    late = sum(passage.size for passage in body if passage.box.tag != "li") / 2
    back_matter = signpost = 0  # the level of the heading that opened it
    for passage in body:
        late -= passage.size
        role = role_of(passage)
        label = passage.text.lower().rstrip(":： ") if passage.size < HEADING_SIZE else ""
        is_back_matter = label in phrases.BACK_MATTER and late < 0
        if passage is title or (
            role == "paragraph" and (is_back_matter or _looks_like_a_heading(passage))
        ):
            role = "heading"
        if role == "heading":
            level = passage.level or 6
            is_link = passage.linked > 0.5
            if (back_matter and level > back_matter) or (signpost and is_link):
                continue
            back_matter = level if is_back_matter else 0
            signpost = level if phrases.is_signpost(label) else 0
            if is_link:
                continue
        elif signpost and role == "paragraph" and passage.linked < 0.3:
            signpost *= not (passage.is_sentence and passage.box.template in flow)
        if not (back_matter or signpost):
            yield passage, role


def _sift_body(body: Sequence[Kept], flow: set[Template]) -> Iterator[Kept]:
    for index, (passage, role) in enumerate(body):
        if role == "heading":
            yield passage, role
            continue
        if _is_link(passage) or _is_caption(passage, flow) or _is_fragment(passage, role, flow):
            continue
        closes = index >= max(len(body) - CLOSING, 2)
        is_edge = closes or index < 2
        is_plain = passage.is_sentence and not passage.styles and passage.box.template in flow
        if (is_edge or not is_plain) and _is_notice(passage):
            continue
        if not ((is_edge and _is_byline(passage)) or (closes and _is_afterword(passage, is_plain))):
            yield passage, role


def _is_afterword(passage: Passage, is_plain: bool) -> bool:
    is_plug = passage.linked > 0 and passage.size < NOTICE_SIZE and passage.is_all("italic")
    return is_plug or (not is_plain and bool(phrases.AFTERWORD.match(passage.text)))


def _is_link(passage: Passage) -> bool:
    """A link that leads elsewhere, as against a sentence that happens to be linked."""
    if passage.linked < 0.5:
        return False
    if phrases.is_signpost(passage.text):
        return True
    if passage.linked < 0.8:
        return not passage.is_sentence and passage.size * (1 - passage.linked) < FRAGMENT_SIZE
    is_statement = passage.text[-1] in ".。।" and not passage.text.endswith("..")
    return not (is_statement and passage.box.tag == "p" and passage.size > FRAGMENT_SIZE)


def _looks_like_a_heading(passage: Passage) -> bool:
    is_title_like = passage.size < HEADING_SIZE and passage.text[-1] not in '.!。"”'
    return is_title_like and (bool(passage.box.flags & labels.TITLE) or passage.is_all("bold"))


def _is_byline(passage: Passage) -> bool:
    if passage.size > LONG:
        return False
    words = passage.text.split()
    names_and_dates = sum(not word[0].islower() for word in words) > 0.6 * len(words)
    return bool(phrases.BYLINE.match(passage.text)) and (names_and_dates or not passage.is_sentence)


def _is_notice(passage: Passage) -> bool:
    return passage.size < NOTICE_SIZE and phrases.is_notice(passage.text)


def _is_caption(passage: Passage, flow: set[Template]) -> bool:
    """A short line under a picture, set unlike the paragraphs around it."""
    picture, box = passage.picture, passage.box
    if picture is None or passage.size > CAPTION_SIZE or box.tag == "li":
        return False
    if not (passage.is_sentence or ends_in_pause(passage.text)) or passage.is_all("italic"):
        return True
    around = set(picture.lineage())
    frame = next(outer for outer in box.lineage() if outer in around)
    is_framed = frame.last - frame.first <= 2 and frame.tag != "p"
    return box.template not in flow and (is_framed or box.tag != "p")


def _is_fragment(passage: Passage, role: Role, flow: set[Template]) -> bool:
    if passage.styles and passage.share("code") >= (0.9 if passage.is_sentence else 0.6):
        return True
    if passage.is_sentence or role == "item" or ends_in_pause(passage.text):
        return False
    if " | " in passage.text:
        return True
    in_flow = passage.box.template in flow or passage.box.tag in ("p", "dd", "blockquote")
    return passage.size < (FRAGMENT_SIZE if in_flow else LONG)


def _without_repeated_standfirst(kept: list[Kept]) -> list[Kept]:
    """Templates often fill the standfirst with the body's first words, or set it twice."""
    seen = {p.text[:STANDFIRST_SIZE] for p, role in kept[:OPENING] if role != "standfirst"}
    unique = []
    for passage, role in kept:
        if role == "standfirst":
            if passage.text[:STANDFIRST_SIZE] in seen:
                continue
            seen.add(passage.text[:STANDFIRST_SIZE])
        unique.append((passage, role))
    return unique
